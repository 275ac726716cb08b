#include "storage/campaign_format.h"

#include "base/text.h"
#include "play/recording.h"
#include "storage/recording_reader.h"

namespace snake {
namespace {

constexpr std::size_t kMovesALine = 72;

// Moves that were cut, or played from another seed, do not lead to the same line.
std::string lastLineOf(const Campaign& campaign) {
    const Game& game = campaign.game();
    return "end stage " + std::to_string(campaign.stageNumber()) + " lives " +
           std::to_string(campaign.lives()) + " score " + std::to_string(campaign.score()) +
           " head " + toText(game.board().pointOf(game.head())) +
           (game.food() ? " food " + toText(game.board().pointOf(game.foodCell())) : "") +
           " moves " + std::to_string(campaign.moves().size());
}

void playLetters(Campaign& campaign, std::string_view letters, const LineReader& lines) {
    for (const char letter : letters) {
        if (kMoveLetters.find(letter) == std::string_view::npos) {
            lines.fail("a move is one of w, a, s and d.");
        }
        if (campaign.isOver()) {
            lines.fail("there are moves after the end of the game.");
        }
        if (campaign.isAtBreak()) {
            campaign.goOn();
        }
        campaign.step(moveFor(letter));
    }
}

}  // namespace

std::string toText(const Campaign& campaign) {
    std::string text = "seed " + std::to_string(campaign.seed()) + '\n';
    for (std::size_t at = 0; at < campaign.moves().size(); at += kMovesALine) {
        text += "play " + campaign.moves().substr(at, kMovesALine) + '\n';
    }
    return text + lastLineOf(campaign) + '\n';
}

Campaign readCampaign(LineReader& lines) {
    std::string line = lines.nextPlain().value_or("");
    std::string_view value = line;
    const bool isSeed = takeWord(value) == "seed";
    const std::optional<Seed> seed = parseNumber(value);
    if (!isSeed || !seed) {
        lines.fail("expected \"seed\" and a number.");
    }
    Campaign campaign(*seed);
    while (true) {
        value = line = lines.nextPlain().value_or("");
        if (takeWord(value) != "play") {
            break;
        }
        playLetters(campaign, value, lines);
    }
    const auto isAsWritten = [&] {
        const std::string expected = lastLineOf(campaign);
        return wordsOf(line) == wordsOf(expected);
    };
    // A game that was left while it waited for its first key is past the break, with no move since.
    if (!isAsWritten() && campaign.isAtBreak() && !campaign.isOver()) {
        campaign.goOn();
    }
    if (!isAsWritten() || lines.nextPlain()) {
        lines.fail("the file is cut off or altered: its moves do not lead to this line.");
    }
    return campaign;
}

}  // namespace snake

// A game of stages inside a kept game: its seed, its moves, and where they lead.
#pragma once

#include <string>

#include "base/line_reader.h"
#include "play/campaign.h"

namespace snake {

std::string toText(const Campaign& campaign);

// Plays the rest of a file by the rules. Throws a FileError.
Campaign readCampaign(LineReader& lines);

}  // namespace snake

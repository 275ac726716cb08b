#include "app/modes.h"
#include "app/surroundings.h"
#include "base/failure.h"
#include "storage/score_book.h"

namespace snake {

void listScores(Host& host) {
    const ScoreFile file(host);
    const std::optional<std::string>& failure = file.failure();
    if (failure && file.table().contests().empty()) {
        throw Failure(*failure);
    }
    print(host, listing(file.table()));
    for (const std::optional<std::string>& trouble : {file.repair(), failure}) {
        if (trouble) {
            warn(host, *trouble);
        }
    }
    host.holdWindow();
}

}  // namespace snake

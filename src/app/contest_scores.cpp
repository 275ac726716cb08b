#include "app/contest_scores.h"

#include <chrono>

#include "app/surroundings.h"

namespace snake {
namespace {

std::string todayInUtc() {
    using namespace std::chrono;
    const year_month_day today(floor<days>(system_clock::now()));
    const auto twoDigits = [](unsigned number) { return std::to_string(100 + number).substr(1); };
    return std::to_string(static_cast<int>(today.year())) + "-" +
           twoDigits(static_cast<unsigned>(today.month())) + "-" +
           twoDigits(static_cast<unsigned>(today.day()));
}

}  // namespace

ContestScores::ContestScores(const Dealing& dealing, const Host& host)
    : file_(host),
      size_(dealing.size()),
      rules_(dealing.rules()),
      levelFile_(dealing.levelFile()) {}

void ContestScores::add(const Round& round, int speed) {
    file_.add({size_, speed, rules_},
              {round.game().length(), todayInUtc(), round.seed(), levelFile_});
}

void ContestScores::tellTrouble(Host& host) const {
    if (const std::optional<std::string>& repair = file_.repair()) {
        warn(host, *repair);
    }
    if (const std::optional<std::string>& failure = file_.failure()) {
        warn(host, "scores were not saved: " + *failure);
    }
}

}  // namespace snake

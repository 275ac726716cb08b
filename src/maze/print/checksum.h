#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "base/text.h"

namespace snake {

// The sum of a file's bytes, which are given part by part. A page has it in a comment near its end,
// so that any change to the page shows.
class Checksum {
public:
    // The marks round a comment in a page's format.
    struct Comment {
        std::string_view start;
        std::string_view end;
    };

    void add(std::string_view bytes) {
        constexpr std::size_t kEndLength = 128;
        end_ += bytes;
        const std::size_t extra = end_.size() - std::min(end_.size(), kEndLength);
        sum_ = summed(sum_, std::string_view(end_).substr(0, extra));
        end_.erase(0, extra);
    }

    std::uint64_t value() const { return summed(sum_, end_); }

    // The line with the sum of all that was added.
    std::string line(Comment comment) const {
        return concat(comment.start, " sum ", value(), ' ', comment.end, '\n');
    }

    // Whether the last comment that was added is the line for all the other bytes.
    bool holdsOwnLine(Comment comment) const {
        const std::size_t start = end_.rfind(concat(comment.start, " sum "));
        if (start == std::string::npos) {
            return false;
        }
        const std::string found = end_.substr(start, end_.find('\n', start) + 1 - start);
        Checksum others = *this;
        others.end_.erase(start, found.size());
        return found == others.line(comment);
    }

private:
    static std::uint64_t summed(std::uint64_t sum, std::string_view bytes) {
        for (const char byte : bytes) {
            sum = sum * 1'000'003 + static_cast<unsigned char>(byte);
        }
        return sum;
    }

    std::uint64_t sum_ = 0;  // of all but the end
    std::string end_;
};

}  // namespace snake

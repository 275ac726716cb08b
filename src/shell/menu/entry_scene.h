#pragma once

#include <algorithm>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "base/failure.h"
#include "shell/scene.h"

namespace snake {

// Takes a line of text. It is `finished` on Enter, or `quit` on Esc.
class EntryScene final : public Scene {
public:
    // Throws a Failure that says why a text will not do. The character just typed is then refused.
    using Check = std::function<void(std::string_view text)>;

    EntryScene(std::string heading, std::string_view text, Check check)
        : heading_(std::move(heading)), text_(charactersOf(text)), check_(std::move(check)) {}

    std::string text() const { return toUtf8(text_); }

    bool handle(Event event, Command /*command*/) override {
        if (event.kind == Event::Kind::escape || event.kind == Event::Kind::f1) {
            end(Ending::quit);
        } else if (event.kind == Event::Kind::enter) {
            end(Ending::finished);
        } else if (event.kind == Event::Kind::character) {
            append(event.typed);
        } else if (event.kind == Event::Kind::backspace && !text_.empty()) {
            text_.pop_back();
            notice_.clear();
        }
        return true;
    }

    void draw(Frame& frame) override {
        frame.write({1, 0}, heading_, kYellow);
        Point place{1, 2};
        const auto writeLines = [&](const std::string& text, Colour colour) {
            place = frame.writeWrapped(place, text, frame.size().width - 2, colour) + Point{0, 1};
        };
        writeLines(text() + '_', kPlain);
        writeLines("Enter done  Backspace delete  Esc back, with no change", kGreen);
        writeLines(notice_, kYellow);
    }

private:
    // The notice stays while typing goes on, or a fast typist would never see it.
    void append(char32_t character) {
        try {
            check_(toUtf8(text_ + character));
            text_ += character;
        } catch (const Failure& failure) {
            notice_ = capitalised(failure.what()) + '.';
        }
    }

    std::string heading_;
    std::u32string text_;
    Check check_;
    std::string notice_;
};

}  // namespace snake

#pragma once

#include "screen.h"

#include <string>
#include <string_view>
#include <vector>

namespace snake::e2e {

// As much of an xterm as the game and Wine's console use. Input may be cut at any byte.
class VtEmulator {
public:
    explicit VtEmulator(Window window) { resize(window); }

    void feed(std::string_view bytes);
    void resize(Window window);

    [[nodiscard]] const Screen& screen() const { return onAlternate_ ? alternate_ : normal_; }
    [[nodiscard]] Screen scrollback() const;
    [[nodiscard]] bool onAlternateScreen() const { return onAlternate_; }
    [[nodiscard]] bool cursorVisible() const { return cursorVisible_; }
    [[nodiscard]] bool reportsMouse() const { return reportsMouse_; }
    [[nodiscard]] bool wrapsLines() const { return wraps_; }
    [[nodiscard]] bool plainText() const {
        return ink_ == kOwnPaint && paper_ == kOwnPaint && !isReversed_;
    }

private:
    void put(char byte);
    void print(char character, bool isHalfBlock = false);
    void lineFeed();
    void moveTo(Position where);
    void erase(Position from, Position to);
    void control(std::string_view parameters, char action);
    void setMode(int mode, bool on);
    void setStyles(const std::vector<int>& codes);
    std::vector<Row>& rows() { return (onAlternate_ ? alternate_ : normal_).rows; }

    Window window_;
    Screen normal_;
    Screen alternate_;
    std::vector<Row> scrolledOut_;
    Position cursor_;  // one past the last column while a wrap is due
    Position savedCursor_;
    std::string sequence_;    // an escape sequence that is not complete yet
    char32_t character_ = 0;  // the bits so far of a UTF-8 character
    int bytesLeft_ = 0;
    int ink_ = kOwnPaint;
    int paper_ = kOwnPaint;
    bool isReversed_ = false;
    bool onAlternate_ = false;
    bool cursorVisible_ = true;
    bool wraps_ = true;
    bool reportsMouse_ = false;
};

}  // namespace snake::e2e

// What the maze's switches accept, and the switches that make a maze again.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "app/switches/options.h"
#include "maze/book_plan.h"

namespace snake {

enum class MazeFormat : std::uint8_t { text, svg, pdf };

// By the end of a file's name.
MazeFormat formatOf(std::string_view name);

// "a maze has 2 to 10,000 cells a side"
std::string sizeRule(const Algorithm& algorithm);

// Each throws a UsageError that says what would do.
void checkMazeSize(Size size, const Algorithm& algorithm);
void checkBook(const Options& options);
void setAlgorithm(Options& options, std::string_view value);
void setOutFile(Options& options, std::string_view value);
void setPaper(Options& options, std::string_view value);
void setLastSize(Options& options, std::string_view value);
void setPerPage(Options& options, std::string_view value);
void setTitle(Options& options, std::string_view value);
void setAnswersFile(Options& options, std::string_view value);
void checkTitle(std::string_view title, MazeFormat format);

// With a space before it. Empty for the classic one.
std::string algorithmSwitch(const Algorithm& algorithm);
std::string captionOf(const MazeRecipe& maze);
std::string captionOf(const BookRecipe& book);

}  // namespace snake

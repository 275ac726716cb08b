// The menu's pages for mazes, and for a book of them.

#include <algorithm>
#include <memory>

#include "app/menu/pages.h"
#include "storage/data_folder.h"

namespace snake {
namespace {

MenuRow algorithmRow(Menu& menu) {
    const Algorithm& algorithm = *menu.setup().algorithm;
    const std::string name(algorithm.name);
    const auto place = static_cast<std::size_t>(&algorithm - allAlgorithms().data());
    return settingRow(
        menu, "Algorithm", name, "/algorithm:" + name,
        std::string(algorithm.about) + " Left and Right change it.", [&menu, place](int change) {
            menu.setAlgorithm(allAlgorithms()[cycled(place, change, allAlgorithms().size())]);
        });
}

struct BookGrade {
    std::string_view name;
    Size first;
    Size last;
};

constexpr std::array kBookGrades{BookGrade{"easy", {5, 5}, {12, 15}},
                                 BookGrade{"medium", {8, 6}, {30, 40}},
                                 BookGrade{"hard", {25, 30}, {50, 70}}};
constexpr std::array kBookCounts{5, 10, 20, 30, 50, 100};

// Places in the tables.
struct BookChoices {
    std::size_t count = 2;
    std::size_t grade = 1;
    std::size_t paper = 0;
};

// A new name for each, so that no book replaces another.
std::string nextBookIn(const std::string& folder) {
    for (int number = 1;; ++number) {
        std::string name = nameOf(pathOf(folder) / (concat("mazes-", number, ".pdf")));
        if (!isThere(name)) {
            return name;
        }
    }
}

MenuRow makeBookRow(Menu& menu, Menu::Switches switches) {
    const DataFolder data(menu.loop().host());
    const std::string folder = data.isKnown() ? data.booksFolder() : ".";
    switches.push_back("/out:" + nextBookIn(folder));
    MenuRow row =
        menu.shows("Make the book", switches, "A PDF with a maze a page, and then the answers.");
    row.choose = [folder, make = row.choose] {
        makeFolder(folder);
        make();
    };
    return row;
}

MenuPage bookPage(Menu& menu, BookChoices& choices) {
    const auto changes = [](std::size_t& place, std::size_t count) {
        return [&place, count](int change) { place = cycled(place, change, count); };
    };
    const std::string count = concat(kBookCounts.at(choices.count));
    const BookGrade& grade = kBookGrades.at(choices.grade);
    const std::string first = "/size:" + toText(grade.first);
    const std::string last = "/to:" + toText(grade.last);
    const std::string paper(kPapers.at(choices.paper).name);

    MenuRow gradeRow = settingRow(menu, "Difficulty", std::string(grade.name), first,
                                  "The sizes of the first maze and the last.",
                                  changes(choices.grade, kBookGrades.size()));
    gradeRow.command = menu.commandLine({first, last});
    return {"Snake > Maze > Book",
            {makeBookRow(menu, {"/maze", "/count:" + count, first, last, "/paper:" + paper}),
             settingRow(menu, "Mazes", count, "/count:" + count, "Left and Right change it.",
                        changes(choices.count, kBookCounts.size())),
             gradeRow,
             settingRow(menu, "Paper", paper, "/paper:" + paper, "A4, or US Letter.",
                        changes(choices.paper, kPapers.size())),
             algorithmRow(menu)}};
}

}  // namespace

MenuPage mazePage(Menu& menu) {
    // A cell takes three or four columns and two rows, and some rows are left for the notes.
    const Size window = menu.loop().window();
    const int cellWidth = menu.loop().preferences().solid ? 4 : 3;
    const std::string size = "/size:" + toText(Size{std::max((window.width - 3) / cellWidth, 2),
                                                    std::max((window.height - 5) / 2, 2)});
    const auto morePage = [size](Menu& same) -> MenuPage {
        return {"Snake > Maze > More",
                {algorithmRow(same),
                 same.shows("Count", {"/maze", "/print", "/stats", size},
                            "Show a maze with its numbers of dead ends, junctions and steps.")}};
    };
    return {"Snake > Maze",
            {menu.starts("Walk", {"/maze", "/walk", "/size:9x5"},
                         "Find the way out against the clock. Each maze is larger than the last."),
             menu.starts("Watch", {"/maze", size}, "Watch a maze being carved."),
             menu.starts("Solve", {"/maze", "/solve", size},
                         "Watch a maze being carved, and then see the way through."),
             menu.opens("Book", "Make a book of mazes to print, with the answers.",
                        [choices = std::make_shared<BookChoices>()](Menu& same) {
                            return bookPage(same, *choices);
                        }),
             menu.opens("More", "Other ways to carve, and a maze's figures.", morePage)}};
}

}  // namespace snake

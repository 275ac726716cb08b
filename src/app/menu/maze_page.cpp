// The menu's pages for mazes, and for a book of them.

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "app/menu/pages.h"
#include "app/switches/maze_switches.h"
#include "files/data_folder.h"
#include "maze/print/maze_pages.h"
#include "ui/menu/entry_scene.h"

namespace snake {
namespace {

MenuRow algorithmRow(Menu& menu) {
    const Algorithm& algorithm = *menu.setup().algorithm;
    const std::string name(algorithm.name);
    const auto place = static_cast<std::size_t>(&algorithm - allAlgorithms().data());
    MenuRow row = settingRow(
        "Algorithm", name, std::string(algorithm.about) + " Left and Right change it.",
        [&menu, place](int change) {
            menu.setAlgorithm(allAlgorithms()[cycled(place, change, allAlgorithms().size())]);
        });
    row.command = menu.commandLine({"/maze", "/algorithm:" + name});
    return row;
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

struct BookChoices {
    std::string title;
    bool keepsAnswersApart = false;
    // Places in the tables.
    std::size_t count = 2;
    std::size_t grade = 1;
    std::size_t paper = 0;
    std::size_t perPage = 0;
};

// The names for a book and for its answers. Both are new, so that no book replaces another.
std::pair<std::string, std::string> nextBookIn(const std::string& folder) {
    for (int number = 1;; ++number) {
        std::pair names(nameOf(pathOf(folder) / concat("mazes-", number, ".pdf")),
                        nameOf(pathOf(folder) / concat("mazes-", number, "-answers.pdf")));
        if (!isThere(names.first) && !isThere(names.second)) {
            return names;
        }
    }
}

MenuRow makeBookRow(Menu& menu, Menu::Switches switches, const BookChoices& choices) {
    const DataFolder data(menu.loop().host());
    const std::string folder = data.isKnown() ? data.booksFolder() : ".";
    const auto [book, answers] = nextBookIn(folder);
    if (!choices.title.empty()) {
        switches.push_back("/title:" + choices.title);
    }
    switches.push_back("/out:" + book);
    if (choices.keepsAnswersApart) {
        switches.push_back("/answers:" + answers);
    }
    MenuRow row = menu.shows("Make the book", switches, "The mazes and their answers, as PDF.");
    row.choose = [folder, make = row.choose] {
        makeFolder(folder);
        make();
    };
    return row;
}

MenuRow answersRow(bool& areApart) {
    return settingRow("Answers", areApart ? "own file" : "at the end",
                      "In a file of their own, the answers and the commands that remake the mazes "
                      "stay off the child's pages.",
                      [&areApart](int /*change*/) { areApart = !areApart; });
}

MenuRow titleRow(Menu& menu, std::string& title) {
    const auto ask = [&menu, &title](int /*change*/) {
        EntryScene scene("Snake > Maze > Book > Title", title,
                         [](std::string_view text) { checkTitle(text, MazeFormat::pdf); });
        if (menu.loop().run(scene) == Ending::finished) {
            title = trimmed(scene.text());
        }
    };
    MenuRow row = settingRow("Title", title.empty() ? "none" : fitted(title, 10),
                             "Enter, to type a heading for each page.", ask);
    row.adjust = nullptr;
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

    const std::string perPage = concat(kMazesPerPage.at(choices.perPage));
    Menu::Switches switches{"/maze", "/count:" + count, first, last, "/paper:" + paper};
    if (choices.perPage > 0) {
        switches.push_back("/per-page:" + perPage);
    }
    MenuPage page{
        "Snake > Maze > Book",
        {makeBookRow(menu, switches, choices),
         settingRow("Mazes", count, "Left and Right change it.",
                    changes(choices.count, kBookCounts.size())),
         settingRow("Difficulty", std::string(grade.name),
                    "The sizes of the first maze and the last.",
                    changes(choices.grade, kBookGrades.size())),
         settingRow("Paper", paper, "A4, or US Letter.", changes(choices.paper, kPapers.size())),
         algorithmRow(menu),
         settingRow("Per page", perPage, "How many mazes share a page.",
                    changes(choices.perPage, kMazesPerPage.size())),
         answersRow(choices.keepsAnswersApart), titleRow(menu, choices.title)}};
    for (MenuRow& row : page.rows) {
        row.command = page.rows.front().command;
    }
    return page;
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

// The menu's pages for mazes, and for a book of them.

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include "maze/maze_switches.h"
#include "shell/menu/entry_scene.h"
#include "shell/menu/menu.h"

namespace snake {
namespace {

// The speed of the settings is only for a carving that is watched.
Request mazeRequest(Menu& menu, Size size, const MazeOptions& options, bool isWatched = false) {
    Request request = menu.request("maze");
    request.size = size;
    request.speed = isWatched ? request.speed : std::nullopt;
    request.options.get<MazeOptions>() = options;
    request.options.get<Carving>() = menu.options().get<Carving>();
    return request;
}

MenuRow algorithmRow(Menu& menu) {
    const Algorithm& algorithm = algorithmIn(menu.options());
    const std::string name(algorithm.name);
    const auto place = static_cast<std::size_t>(&algorithm - allAlgorithms().data());
    MenuRow row =
        settingRow("Algorithm", name, std::string(algorithm.about) + " Left and Right change it.",
                   [&menu, place](int change) {
                       menu.options().get<Carving>() = {
                           &allAlgorithms()[cycled(place, change, allAlgorithms().size())]};
                   });
    row.command = "snake /maze /algorithm:" + name;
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

MenuRow makeBookRow(Menu& menu, const BookChoices& choices) {
    const DataFolder data(menu.app().host());
    const std::string folder = data.isKnown() ? data.inside("books") : ".";
    const auto [book, answers] = nextBookIn(folder);
    const BookGrade& grade = kBookGrades.at(choices.grade);
    const MazeOptions options{
        .out = book,
        .paper = &kPapers.at(choices.paper),
        .count = kBookCounts.at(choices.count),
        .to = grade.last,
        .perPage =
            choices.perPage > 0 ? std::optional(kMazesPerPage.at(choices.perPage)) : std::nullopt,
        .title = choices.title,
        .answers = choices.keepsAnswersApart ? std::optional(answers) : std::nullopt};
    MenuRow row = menu.shows("Make the book", mazeRequest(menu, grade.first, options),
                             "The mazes and their answers, as PDF.");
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
        EntryScene scene("Book > Title", title,
                         [](std::string_view text) { checkTitle(text, MazeFormat::pdf); });
        if (menu.app().loop().run(scene) == Ending::finished) {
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
    MenuPage page{
        {makeBookRow(menu, choices),
         settingRow("Mazes", concat(kBookCounts.at(choices.count)), "Left and Right change it.",
                    changes(choices.count, kBookCounts.size())),
         settingRow("Difficulty", std::string(kBookGrades.at(choices.grade).name),
                    "The sizes of the first maze and the last.",
                    changes(choices.grade, kBookGrades.size())),
         settingRow("Paper", std::string(kPapers.at(choices.paper).name), "A4, or US Letter.",
                    changes(choices.paper, kPapers.size())),
         algorithmRow(menu),
         settingRow("Per page", concat(kMazesPerPage.at(choices.perPage)),
                    "How many mazes share a page.", changes(choices.perPage, kMazesPerPage.size())),
         answersRow(choices.keepsAnswersApart), titleRow(menu, choices.title)}};
    for (MenuRow& row : page.rows) {
        row.command = page.rows.front().command;
    }
    return page;
}

MenuPage mazePage(Menu& menu) {
    // A cell takes three or four columns and two rows, and some rows are left for the notes.
    const Size window = menu.app().loop().window();
    const int cellWidth = menu.app().settings().solid ? 4 : 3;
    const Size size{std::max((window.width - 3) / cellWidth, 2),
                    std::max((window.height - 5) / 2, 2)};
    const auto morePage = [size](Menu& same) -> MenuPage {
        Request count = mazeRequest(same, size, {.stats = true});
        count.print = true;
        return {{algorithmRow(same),
                 same.shows("Count", count,
                            "Show a maze with its numbers of dead ends, junctions and steps.")}};
    };
    return {{menu.starts("Walk", mazeRequest(menu, {9, 5}, {.walk = true}),
                         "Find the way out against the clock. Each maze is larger than the last."),
             menu.starts("Watch", mazeRequest(menu, size, {}, true), "Watch a maze being carved."),
             menu.starts("Solve", mazeRequest(menu, size, {.solve = true}, true),
                         "Watch a maze being carved, and then see the way through."),
             menu.opens("Book", "Make a book of mazes to print, with the answers.",
                        [choices = std::make_shared<BookChoices>()](Menu& same) {
                            return bookPage(same, *choices);
                        }),
             menu.opens("More", "Other ways to carve, and a maze's figures.", morePage)}};
}

}  // namespace

MenuRow mazeRow(Menu& menu) {
    return menu.opens("Maze", "Walk, watch or print mazes.", mazePage);
}

}  // namespace snake

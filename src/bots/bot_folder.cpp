#include "bots/bot_folder.h"

#include <system_error>
#include <utility>

#include "bots/bot_command.h"
#include "files/data_folder.h"
#include "shell/menu/entry_scene.h"

namespace snake {
namespace {

struct TypedFolder {
    std::string path{};
};

void askForFolder(Menu& menu) {
    std::string& path = menu.options().get<TypedFolder>().path;
    EntryScene scene("The folder that holds the bots", path, [](std::string_view /*text*/) {});
    if (menu.app().loop().run(scene) != Ending::finished) {
        return;
    }
    path = trimmed(scene.text());
    // A path that is pasted or dropped on the window may come in quotes.
    if (path.size() > 1 && path.front() == path.back() && (path[0] == '"' || path[0] == '\'')) {
        path = path.substr(1, path.size() - 2);
    }
    // A bot's file stands for its folder. A last backslash would escape the quote in a command.
    if (isFile(path) || !pathOf(path).has_filename()) {
        const std::string parent = nameOf(pathOf(path).parent_path());
        path = parent.empty() && !path.empty() ? "." : parent;
    }
}

}  // namespace

BotFolder readBotFolder(const std::string& path, Shell shell) {
    BotFolder folder{path};
    std::error_code error;
    for (const std::string& file : listFolder(path, error)) {
        if (std::string reason = whyNoBot(file, shell); !reason.empty()) {
            folder.skipped.push_back({nameOf(pathOf(file).filename()), std::move(reason)});
        } else {
            folder.commands.push_back(file);
        }
    }
    if (error) {
        const std::string cause = isFile(path) ? "it is a file" : error.message();
        throw Failure(concat("cannot read the folder ", inQuotes(path), ": ", withFullStop(cause)));
    }
    return folder;
}

BotFolder addFolderRow(Menu& menu, MenuPage& page) {
    const Host& host = menu.app().host();
    BotFolder folder{menu.options().get<TypedFolder>().path};
    MenuRow row{.label = "Folder", .choose = [&menu] { askForFolder(menu); }};
    try {
        if (folder.path.empty()) {
            folder.path = DataFolder(host).inside("bots");
            makeFolder(folder.path);
        }
        folder = readBotFolder(folder.path, host.shell());
        row.record =
            concat(counted(folder.commands.size(), "bot"),
                   folder.skipped.empty() ? "" : concat(", ", folder.skipped.size(), " skipped"));
        row.hint = concat("Bots are the .py and .js files and the programs in ",
                          printable(folder.path), '.');
    } catch (const Failure& failure) {
        row.record = "cannot be read";
        row.hint = capitalised(failure.what());
    }
    row.hint += " Enter, to type another folder.";
    page.rows.push_back(std::move(row));
    return folder;
}

}  // namespace snake

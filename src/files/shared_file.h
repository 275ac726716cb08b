#pragma once

#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "base/text.h"
#include "files/data_folder.h"
#include "files/notes.h"

namespace snake {

// The line that one of the program's own files starts with, such as "snake-scores 1".
struct FormatMark {
    std::string_view name;
    std::uint64_t newestVersion;

    std::string line(std::uint64_t version) const { return concat(name, ' ', version, '\n'); }

    // Whether the text after the name, on the line last read, is a version. Throws NewerFormat.
    bool isVersion(std::string_view text, const LineReader& lines) const {
        const std::uint64_t number = parseNumber(plainForm(text)).value_or(0);
        if (number > newestVersion) {
            throw NewerFormat(lines.number(), "this file is from a newer version of snake.");
        }
        return number > 0;
    }
};

// What could be read of a file.
template <typename Contents>
struct Parsed {
    Contents contents{};
    std::string damage{};  // the first, such as "line 2: ...". Empty if there is none.

    void noteBadLine(const LineReader& lines, std::string_view cause) {
        if (damage.empty()) {
            damage = concat("line ", lines.number(), ": ", cause, ". Its good lines are used.");
        }
    }
};

// One of the program's own files, which any other snake that is running may change too. Trouble
// never stops or delays a game: a change then waits in memory, and the cause is kept to be told.
template <typename Contents>
class SharedFile {
public:
    struct Format {
        DataFolder::File file{};
        std::size_t mostBytes = 0;
        // Throws if no line can be used.
        std::function<Parsed<Contents>(std::string_view bytes)> parse;
        std::function<std::string(const Contents&)> write;  // gives nothing to remove the file
        std::string_view recordKey{};                       // see Notes
        bool readsEndNotes = false;
    };

    // Reading needs no lock, since a file is replaced in one step.
    SharedFile(DataFolder folder, Format format)
        : folder_(std::move(folder)), format_(std::move(format)) {
        refresh();
    }

    void refresh() {
        if (folder_.isKnown()) {
            attempt([&] { read(); });
        }
    }

    const Contents& contents() const { return contents_; }

    // The change is made to the file as it is at that time, so it may be made more than once.
    void change(std::function<void(Contents&)> apply) {
        apply(contents_);
        unsaved_.push_back(std::move(apply));
        tryAgain();
    }

    // Tries to save the changes that wait. False if they still do.
    bool tryAgain() {
        if (!unsaved_.empty()) {
            attempt([&] { save(Patience::none); });
        }
        return isSaved();
    }

    // The last try, which may wait for another snake or a virus scanner. It also repairs a damaged
    // file, so tell `damage` afterwards.
    void finish() {
        if (!unsaved_.empty() || isDamaged_) {
            attempt([&] { save(Patience::some); });
        }
    }

    bool isSaved() const { return unsaved_.empty(); }
    // Why the file could not be read or written. Empty if it could.
    const std::string& failure() const { return failure_; }
    // What was wrong with the file, and what became of it. Empty if nothing was.
    const std::string& damage() const { return damage_; }
    std::string takeDamage() { return std::exchange(damage_, ""); }

private:
    void attempt(const std::function<void()>& work) {
        try {
            work();
            failure_.clear();
        } catch (const Failure& failure) {
            failure_ = failure.what();
        }
    }

    // Gives the file's bytes if it is damaged.
    std::string read() {
        const std::string name = folder_.fileFor(format_.file);
        std::string bytes = folder_.read(format_.file, format_.mostBytes);
        Parsed<Contents> parsed = parseNamed(name, bytes, [&](std::string_view all) {
            const std::string text = notes_.takeFrom(all);
            return trimmed(text).empty() ? Parsed<Contents>() : format_.parse(text);
        });
        contents_ = std::move(parsed.contents);
        for (const auto& apply : unsaved_) {
            apply(contents_);
        }
        isDamaged_ = !parsed.damage.empty();
        if (!isDamaged_) {
            return "";
        }
        damage_ = concat(inQuotes(name), " is damaged at ", parsed.damage);
        return bytes;
    }

    // The file is read again under its lock, so that another snake's changes are kept.
    void save(Patience patience) {
        const OwnedStream lock = folder_.lock(format_.file, patience);
        const std::string name = folder_.fileFor(format_.file);
        if (const std::string damaged = read(); !damaged.empty()) {
            damage_ +=
                concat(" It is kept whole as ", inQuotes(keepAside(name, damaged, patience)), '.');
        }
        const std::string bytes = notes_.addTo(format_.write(contents_));
        bytes.empty() ? removeFile(name, patience) : replaceFile(name, bytes, patience);
        unsaved_.clear();
        isDamaged_ = false;
    }

    DataFolder folder_;
    Format format_;
    Contents contents_{};
    Notes notes_{format_.recordKey, format_.readsEndNotes};
    std::vector<std::function<void(Contents&)>> unsaved_;
    std::string failure_;
    std::string damage_;
    bool isDamaged_ = false;  // and not yet repaired
};

}  // namespace snake

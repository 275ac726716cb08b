// Stands in for any program in tests/project/cmd_scripts.cmake. It prints its command line, and
// ends with the code in the variable NAME_STATUS, where NAME is that of its file.

#include <cstdio>
#include <cstdlib>
#include <span>
#include <string>

namespace {

std::string variable(const std::string& name) {
    const char* value = std::getenv(name.c_str());
    return value == nullptr ? "" : value;
}

}  // namespace

int main(int argc, char** argv) {
    const std::span words(argv, static_cast<std::size_t>(argc));
    std::string name = words.front();
    name = name.substr(name.find_last_of("\\/") + 1);
    name = name.substr(0, name.find('.'));
    std::string line = name;
    for (const char* word : words.subspan(1)) {
        line.append(" ").append(word);
    }

    if (name != "vswhere") {
        std::puts(line.c_str());
    } else if (line.find(" -prerelease") != std::string::npos) {
        std::puts(variable("INSIDERS").c_str());  // the only Visual Studio there is
    }
    return std::stoi(variable(name + "_STATUS").empty() ? "0" : variable(name + "_STATUS"));
}

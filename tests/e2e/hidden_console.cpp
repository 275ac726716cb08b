#include "hidden_console.h"

#include <array>
#include <bit>
#include <iostream>

namespace snake::e2e {
namespace {

constexpr WORD kPlainAttributes = FOREGROUND_RED | FOREGROUND_GREEN | FOREGROUND_BLUE;
constexpr SHORT kScrollbackRows = 200;
constexpr DWORD kPatienceMs = std::chrono::milliseconds(kPatience).count();

void check(BOOL succeeded, const char* call) {
    if (succeeded == FALSE) {
        throw std::system_error(static_cast<int>(GetLastError()), std::system_category(), call);
    }
}

SHORT toShort(int number) {
    return static_cast<SHORT>(number);
}

std::wstring widen(const std::string& text) {
    std::wstring wide(text.size(), L'\0');
    const auto size = static_cast<int>(text.size());
    const int length = MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
    wide.resize(static_cast<std::size_t>(length));
    return wide;
}

Handle openInheritable(const std::wstring& name, DWORD disposition = OPEN_EXISTING) {
    SECURITY_ATTRIBUTES inherit{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    HANDLE handle =
        CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                    &inherit, disposition, 0, nullptr);
    check(handle == INVALID_HANDLE_VALUE ? FALSE : TRUE, "CreateFile");
    return Handle(handle);
}

Handle closedPipe() {
    SECURITY_ATTRIBUTES inherit{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    HANDLE readEnd = nullptr;
    HANDLE writeEnd = nullptr;
    check(CreatePipe(&readEnd, &writeEnd, &inherit, 0), "CreatePipe");
    CloseHandle(readEnd);
    return Handle(writeEnd);
}

// A handle stays with the buffer that was in view when it was opened, so open one each time.
Handle bufferInView() {
    return openInheritable(L"CONOUT$");
}

CONSOLE_SCREEN_BUFFER_INFO describe(const Handle& buffer) {
    CONSOLE_SCREEN_BUFFER_INFO info{};
    check(GetConsoleScreenBufferInfo(buffer.get(), &info), "GetConsoleScreenBufferInfo");
    return info;
}

void setWindow(const Handle& buffer, Window window) {
    const SMALL_RECT area{0, 0, toShort(window.columns - 1), toShort(window.rows - 1)};
    check(SetConsoleWindowInfo(buffer.get(), TRUE, &area), "SetConsoleWindowInfo");
}

// A window must lie inside its buffer at every step: shrink it, size the buffer, then grow it.
void setSize(const Handle& buffer, Window window, int bufferRows) {
    const COORD before = describe(buffer).dwSize;
    setWindow(buffer,
              {std::min<int>(window.columns, before.X), std::min<int>(window.rows, before.Y)});
    check(SetConsoleScreenBufferSize(buffer.get(), {toShort(window.columns), toShort(bufferRows)}),
          "SetConsoleScreenBufferSize");
    setWindow(buffer, window);
}

void clear(const Handle& buffer) {
    const COORD size = describe(buffer).dwSize;
    const auto cells = static_cast<DWORD>(size.X * size.Y);
    DWORD done = 0;
    check(FillConsoleOutputCharacterW(buffer.get(), L' ', cells, {}, &done), "Fill");
    check(FillConsoleOutputAttribute(buffer.get(), kPlainAttributes, cells, {}, &done), "Fill");
    check(SetConsoleCursorPosition(buffer.get(), {}), "SetConsoleCursorPosition");
}

Glyph toGlyph(const CHAR_INFO& cell) {
    // Windows has red and blue the other way round.
    const auto paintOf = [](int bits) { return (bits & 0xA) | (bits & 1) << 2 | (bits & 4) >> 2; };
    const wchar_t character = cell.Char.UnicodeChar;
    const int ink = paintOf(cell.Attributes);
    return {character < 0x80 ? static_cast<char>(character) : '?', static_cast<Hue>(ink % 8), ink,
            paintOf(cell.Attributes >> 4), character == L'\u2584'};
}

Screen readArea(const Handle& buffer, SMALL_RECT area) {
    const COORD size{toShort(area.Right - area.Left + 1), toShort(area.Bottom - area.Top + 1)};
    const auto width = static_cast<std::size_t>(size.X);
    std::vector<CHAR_INFO> cells(width * static_cast<std::size_t>(size.Y));
    check(ReadConsoleOutputW(buffer.get(), cells.data(), size, {}, &area), "ReadConsoleOutput");
    Screen screen;
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (cell % width == 0) {
            screen.rows.emplace_back();
        }
        screen.rows.back().push_back(toGlyph(cells[cell]));
    }
    return screen;
}

// Not VkKeyScan: under Wine, that starts a desktop which keeps CTest's pipes open for good.
WORD virtualKeyFor(wchar_t character) {
    const int code = character >= L'a' && character <= L'z' ? character - L'a' + L'A' : character;
    const bool isOwnCode =
        code <= ' ' || (code >= '0' && code <= '9') || (code >= 'A' && code <= 'Z');
    return static_cast<WORD>(isOwnCode ? code : 0);
}

void addKeyStroke(std::vector<INPUT_RECORD>& records, WORD virtualKey, wchar_t character,
                  DWORD state) {
    for (const BOOL down : {TRUE, FALSE}) {
        INPUT_RECORD record{};
        record.EventType = KEY_EVENT;
        KEY_EVENT_RECORD& key = record.Event.KeyEvent;
        key.bKeyDown = down;
        key.wRepeatCount = 1;
        key.wVirtualKeyCode = virtualKey;
        key.uChar.UnicodeChar = character;
        key.dwControlKeyState = state;
        records.push_back(record);
    }
}

Handle createProcess(std::wstring line, std::array<HANDLE, 3> streams, DWORD flags) {
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = streams[0];
    startup.hStdOutput = streams[1];
    startup.hStdError = streams[2];
    PROCESS_INFORMATION process{};
    check(CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, flags, nullptr, nullptr,
                         &startup, &process),
          "CreateProcess");
    CloseHandle(process.hThread);
    return Handle(process.hProcess);
}

// Arguments may hold spaces, but no quotes.
Handle spawn(const Command& command, const TempFolder& data, std::array<HANDLE, 3> streams,
             DWORD flags) {
    std::wstring line = L'"' + widen(command.program) + L'"';
    std::ranges::replace(line, L'/', L'\\');
    for (const std::string& argument : command.arguments) {
        line += L" \"" + widen(argument) + L'"';
    }
    SetEnvironmentVariableW(L"NO_COLOR", nullptr);
    SetEnvironmentVariableW(L"SNAKE_DATA_DIR", data.path().c_str());
    for (const auto& [name, value] : command.environment) {
        SetEnvironmentVariableW(widen(name).c_str(), widen(value).c_str());
    }
    Handle process = createProcess(line, streams, flags);
    for (const auto& variable : command.environment) {
        SetEnvironmentVariableW(widen(variable.first).c_str(), nullptr);
    }
    return process;
}

int awaitExit(const Handle& process) {
    if (WaitForSingleObject(process.get(), kPatienceMs) != WAIT_OBJECT_0) {
        return kStillRunning;
    }
    DWORD code = 0;
    check(GetExitCodeProcess(process.get(), &code), "GetExitCodeProcess");
    return static_cast<int>(code);
}

void destroy(const Handle& process) {
    TerminateProcess(process.get(), 1);  // fails, harmlessly, if it has ended
    WaitForSingleObject(process.get(), kPatienceMs);
}

// Ctrl+C goes to every process in the console, the tests included.
BOOL WINAPI surviveCtrlC(DWORD event) {
    return event == CTRL_C_EVENT ? TRUE : FALSE;
}

// Opened once: a program that is killed leaves its own buffer in view.
const Handle& normalBuffer() {
    static const Handle buffer = [] {
        SetConsoleCtrlHandler(nullptr, FALSE);  // an inherited "ignore" would reach the program
        SetConsoleCtrlHandler(surviveCtrlC, TRUE);
        return bufferInView();
    }();
    return buffer;
}

}  // namespace

HiddenConsole::HiddenConsole(const Command& command, Window window)
    : input_(openInheritable(L"CONIN$")) {
    // Undo whatever the last program left, and start as cmd.exe would start this one.
    HANDLE output = normalBuffer().get();
    const CONSOLE_CURSOR_INFO cursor{25, TRUE};
    check(SetConsoleActiveScreenBuffer(output), "SetConsoleActiveScreenBuffer");
    check(SetConsoleCursorInfo(output, &cursor), "SetConsoleCursorInfo");
    check(SetConsoleTextAttribute(output, kPlainAttributes), "SetConsoleTextAttribute");
    check(SetConsoleMode(output, ENABLE_PROCESSED_OUTPUT | ENABLE_WRAP_AT_EOL_OUTPUT),
          "SetConsoleMode");
    check(SetConsoleMode(input_.get(), ENABLE_PROCESSED_INPUT | ENABLE_LINE_INPUT |
                                           ENABLE_ECHO_INPUT | ENABLE_INSERT_MODE |
                                           ENABLE_QUICK_EDIT_MODE | ENABLE_EXTENDED_FLAGS),
          "SetConsoleMode");
    // Under Wine, a program that died reading a line leaves that read to swallow the next keys.
    press(VK_RETURN, L'\r');
    clear(normalBuffer());
    setSize(normalBuffer(), window, kScrollbackRows);
    check(FlushConsoleInputBuffer(input_.get()), "FlushConsoleInputBuffer");
    settingsBefore_ = settings();
    process_ = spawn(command, data_, {input_.get(), output, output}, 0);
}

HiddenConsole::~HiddenConsole() {
    destroy(process_);
}

void HiddenConsole::type(std::string_view keys) {
    std::vector<INPUT_RECORD> records;
    for (const wchar_t character : widen(std::string(keys))) {
        const bool capital = character >= L'A' && character <= L'Z';
        addKeyStroke(records, virtualKeyFor(character), character, capital ? SHIFT_PRESSED : 0);
    }
    send(records);
}

void HiddenConsole::press(Key key) {
    constexpr std::array<WORD, 9> kKeys{VK_UP,   VK_DOWN, VK_RIGHT, VK_LEFT, VK_PRIOR,
                                        VK_NEXT, VK_HOME, VK_END,   VK_F1};
    std::vector<INPUT_RECORD> records;
    addKeyStroke(records, kKeys.at(static_cast<std::size_t>(key)), L'\0', ENHANCED_KEY);
    send(records);
}

void HiddenConsole::press(WORD virtualKey, wchar_t character) {
    std::vector<INPUT_RECORD> records;
    addKeyStroke(records, virtualKey, character, 0);
    send(records);
}

void HiddenConsole::send(std::span<const INPUT_RECORD> records) {
    EXPECT_FALSE(hasEnded()) << "the program cannot read these keys";
    DWORD written = 0;
    check(WriteConsoleInputW(input_.get(), records.data(), static_cast<DWORD>(records.size()),
                             &written),
          "WriteConsoleInput");
}

bool HiddenConsole::hasEnded() const {
    return process_ && WaitForSingleObject(process_.get(), 0) == WAIT_OBJECT_0;
}

DWORD HiddenConsole::unreadRecords() const {
    DWORD count = 0;
    check(GetNumberOfConsoleInputEvents(input_.get(), &count), "GetNumberOfConsoleInputEvents");
    return count;
}

// As conhost does it: only a change of the buffer sends an event, and a window that merely gets
// lower or taller leaves its buffer alone.
void HiddenConsole::resize(Window window) {
    const Handle buffer = bufferInView();
    const COORD before = describe(buffer).dwSize;
    if (before.X == window.columns && before.Y >= window.rows) {
        setWindow(buffer, window);
        return;
    }
    // A real window changes in one step. Here a spare row makes the event follow the last one.
    setSize(buffer, window, window.rows + 1);
    setSize(buffer, window, window.rows);
}

void HiddenConsole::interrupt() {
    check(GenerateConsoleCtrlEvent(CTRL_C_EVENT, 0), "GenerateConsoleCtrlEvent");
}

// The tests need the console, so this only starts the thread that Windows would start on closing
// it. System libraries lie at the same address in every process.
void HiddenConsole::closeWindow() {
    const auto routine = std::bit_cast<LPTHREAD_START_ROUTINE>(
        GetProcAddress(GetModuleHandleW(L"kernel32.dll"), "CtrlRoutine"));
    check(routine != nullptr ? TRUE : FALSE, "GetProcAddress");
    const Handle thread(CreateRemoteThread(process_.get(), nullptr, 0, routine,
                                           std::bit_cast<void*>(ULONG_PTR{CTRL_CLOSE_EVENT}), 0,
                                           nullptr));
    check(thread ? TRUE : FALSE, "CreateRemoteThread");
}

Screen HiddenConsole::screen() {
    const Handle buffer = bufferInView();
    return readArea(buffer, describe(buffer).srWindow);
}

Screen HiddenConsole::scrollback() {
    const Handle buffer = bufferInView();
    SMALL_RECT area = describe(buffer).srWindow;
    area.Top = 0;
    return readArea(buffer, area);
}

int HiddenConsole::exitCode() {
    return awaitExit(process_);
}

testing::AssertionResult HiddenConsole::restored() {
    const std::string now = settings();
    return testing::AssertionResult(now == settingsBefore_)
           << "before: " << settingsBefore_ << "\nnow:    " << now;
}

long long HiddenConsole::activity() const {
    FILETIME unused{};
    FILETIME kernel{};
    FILETIME user{};
    check(GetProcessTimes(process_.get(), &unused, &unused, &kernel, &user), "GetProcessTimes");
    return static_cast<long long>(kernel.dwLowDateTime) + user.dwLowDateTime;
}

std::string HiddenConsole::settings() const {
    const Handle buffer = bufferInView();
    DWORD inputMode = 0;
    DWORD outputMode = 0;
    CONSOLE_CURSOR_INFO cursor{};
    check(GetConsoleMode(input_.get(), &inputMode), "GetConsoleMode");
    check(GetConsoleMode(buffer.get(), &outputMode), "GetConsoleMode");
    check(GetConsoleCursorInfo(buffer.get(), &cursor), "GetConsoleCursorInfo");

    // Two handles name the same buffer if a change through one shows through the other.
    const WORD attributes = describe(normalBuffer()).wAttributes;
    constexpr WORD kMark = BACKGROUND_RED | FOREGROUND_GREEN;
    check(SetConsoleTextAttribute(normalBuffer().get(), kMark), "SetConsoleTextAttribute");
    const bool normal = describe(buffer).wAttributes == kMark;
    check(SetConsoleTextAttribute(normalBuffer().get(), attributes), "SetConsoleTextAttribute");

    std::ostringstream text;
    text << (normal ? "normal" : "another") << " buffer, input mode " << inputMode
         << ", output mode " << outputMode << ", cursor " << cursor.bVisible << '/' << cursor.dwSize
         << ", attributes " << attributes << ", code pages " << GetConsoleCP() << '/'
         << GetConsoleOutputCP();
    return text.str();
}

std::unique_ptr<Terminal> start(const Command& command, Window window) {
    return std::make_unique<HiddenConsole>(command, window);
}

Outcome runWithoutConsole(const Command& command, const std::string& input, Output output) {
    const TempFolder data;
    const TempFolder files;
    files.write("in", input);
    const auto openFile = [&](const char* name) {
        return openInheritable(files.pathOf(name).wstring(), OPEN_ALWAYS);
    };
    const Handle in = openFile("in");
    const Handle out = output == Output::file ? openFile("out") : closedPipe();
    const Handle err = openFile("err");
    const Handle process = spawn(command, data, {in.get(), out.get(), err.get()}, DETACHED_PROCESS);
    const int code = awaitExit(process);
    destroy(process);
    return {code, files.read("out"), files.read("err")};
}

int rerunInHiddenConsole(const std::string& extraArgument) {
    SECURITY_ATTRIBUTES inherit{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
    HANDLE readEnd = nullptr;
    HANDLE writeEnd = nullptr;
    check(CreatePipe(&readEnd, &writeEnd, &inherit, 0), "CreatePipe");
    const Handle pipe(readEnd);
    // With a reader of its own, a child that outlived this process would block on a full pipe.
    check(SetHandleInformation(readEnd, HANDLE_FLAG_INHERIT, 0), "SetHandleInformation");
    const Handle process = createProcess(GetCommandLineW() + (L' ' + widen(extraArgument)),
                                         {nullptr, writeEnd, writeEnd}, CREATE_NO_WINDOW);
    CloseHandle(writeEnd);

    std::array<char, 4096> bytes{};
    DWORD count = 0;
    while (ReadFile(pipe.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &count, nullptr) !=
           FALSE) {
        std::string text(bytes.data(), count);
        std::erase(text, '\r');  // std::cout adds its own
        std::cout << text << std::flush;
    }
    return awaitExit(process);
}

}  // namespace snake::e2e

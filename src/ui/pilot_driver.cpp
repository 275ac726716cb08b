#include "ui/pilot_driver.h"

namespace snake {

Panel PilotDriver::panel(int /*speed*/) const {
    Panel panel = spectatorPanel("Pilot: " + std::string(kind_.name));
    if (run_.result() == PilotRun::Result::stalled) {
        panel.status = "Stalled";
        panel.note = "It is circling";
    } else if (state() == State::ended) {
        panel.status = verdict();
        panel.note = run_.result() == PilotRun::Result::lost ? "No safe move" : "";
    }
    return panel;
}

}  // namespace snake

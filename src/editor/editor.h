// /edit: draws a level. Read:
//   drawing.h       the picture, and its history
//   tools.h         the keys, and what each tool draws
//   editor_scene.h  the keys and the mouse
//   live_check.h    the check, in the background
//   editor.cpp      what leaves the scene: playing, saving and keeping
#pragma once

#include "shell/feature.h"

namespace snake {

Feature editorFeature();

}  // namespace snake

#pragma once

#include <functional>

#include <aqueduct/bubbles/stage.hpp>
#include <aqueduct/ui/canvas.hpp>
#include <aqueduct/ui/layout.hpp>

namespace aqueduct::ui {

/// In ems: about 35 letters, which the eye takes in with a few short jumps.
inline constexpr float pleasant_line = 16;

/// Without the tail. Its lines are at most `line_ems` long, unless that would make it too tall.
Vec2 measure_bubble(const Font& font, const Layout& layout, std::string_view text, bool portrait,
                    float line_ems = pleasant_line);

/// The stage needs a new one whenever the layout changes. The font must outlast it.
bubbles::Look bubble_look(const Font& font, const Layout& layout,
                          std::function<bool(const bubbles::Bubble&)> has_portrait = {},
                          float line_ems = pleasant_line);

/// Give a portrait exactly when the bubble was measured with one.
void draw_bubble(const Canvas& canvas, const Layout& layout, const bubbles::Shown& bubble,
                 const Picture& portrait = {});

}  // namespace aqueduct::ui

#pragma once

#include <aqueduct/ui/canvas.hpp>
#include <aqueduct/ui/control.hpp>
#include <aqueduct/ui/layout.hpp>

namespace aqueduct::ui {

/// A lit button is filled with light, and while anything is lit, no other is. See `draw_lit` too.
void draw_control(const Canvas& canvas, const Layout& layout, const Control& control,
                  Attention attention, bool any_is_lit);

/// The flash where a control was selected. `strength` fades from 1 to 0.
void draw_flash(DrawList& list, const Layout& layout, Rect area, float strength);

/// The dwell ring. It sits at the centre of the area, because that is where it draws the eyes.
void draw_ring(DrawList& list, const Layout& layout, Rect area, float dwell);

/// Says "this one" of a control that a bubble speaks of.
void draw_highlight(DrawList& list, const Layout& layout, Rect area);

void draw_gaze_marker(DrawList& list, const Layout& layout, Vec2 point);

/// A plate for text to stand on.
void draw_panel(DrawList& list, const Layout& layout, Rect area);

}  // namespace aqueduct::ui

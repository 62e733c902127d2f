#include <algorithm>

#include <aqueduct/ui/control_art.hpp>
#include <aqueduct/ui/frames.hpp>

#include "shell.hpp"
#include "shell/helper_tab.hpp"

// The shell's part in the picture: the screen, and then all that lies over it.
namespace aqueduct::game {

ui::DrawList Shell::draw(int frames_a_scene) {
  ui::DrawList list;
  const ui::Canvas canvas{list, *font_, layout_.style.text_scale, words_.is_right_to_left()};
  using Cues = ui::PlainLook::Cues;
  if (layout_.style.accent) plain_look_.begin_frame(*layout_.style.accent);
  auto make_plain = [&, done = std::size_t{}](Cues cues) mutable {
    if (layout_.style.accent) plain_look_.apply(list, done, cues);
    done = list.size();
  };
  scene_.show(list, frames_a_scene, [&] { places_.screens.paint(canvas); });
  if (screen_) chatter_.paint_sketches(list, screen_->arrangement());
  if (const auto focus = input_.focus(); focus && screen_) screen_->paint_promise(canvas, *focus);
  make_plain(Cues::shown);
  const Lit lit(controls_, input_);
  for (const ui::Control& control : controls_) {
    ui::Attention attention = input_.attention(control.id);
    attention.matters = spotlight_.is_on(control);
    ui::draw_control(canvas, layout_, control, attention, !lit.areas.empty());
  }
  make_plain(Cues::quiet);
  if (flash_.left > Milliseconds{})
    ui::draw_flash(list, layout_, flash_.area, static_cast<float>(flash_.left / flash_time));
  chatter_.paint(canvas, controls_);
  make_plain(lit.areas.empty() ? Cues::shown : Cues::quiet);
  if (!resting_) spotlight_.paint(list, layout_);
  ui::draw_lit(list, layout_, lit.areas, lit.is_single);
  if (lit.areas.empty() && screen_) paint_sleep_notice(canvas);
  tracker_notice_.paint(canvas, layout_, words_, eyes_lost_ && !resting_ && !camera_.points());
  if (!camera_notice_.empty() && !camera_notice_is_seen_)
    paint_notice(canvas, layout_, camera_notice_);
  reminder_.paint(list, layout_, controls_);
  if (shows_padlock()) padlock_.paint(canvas, layout_, words_);
  if (const auto tab = input_.helper_tab(); tab && !controls_.empty())
    paint_helper_tab(canvas, words_, *tab);
  if (const auto point = input_.gaze_point(); point && camera_.points()) {
    paint_head_pointer(list, layout_, *point);
  } else if (point && setup().settings().gaze_marker) {
    ui::draw_gaze_marker(list, layout_, *point);
  }
  make_plain(Cues::shown);
  return list;
}

void Shell::paint_sleep_notice(const ui::Canvas& canvas) const {
  std::vector<Rect> words_there{screen_->arrangement().panel.heading_area};
  if (const auto rest = std::ranges::find(controls_, "rest", &ui::Control::id);
      rest != controls_.end() && layout_.is_upright())
    words_there.push_back(rest->area);
  for (const Said& said : chatter_.said()) words_there.push_back(said.area);
  sleep_notice_.paint(canvas, layout_, words_, words_there);
}

}  // namespace aqueduct::game

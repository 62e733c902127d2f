#include "monkey.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <aqueduct/puzzle/campaign.hpp>

#include "render/photo.hpp"

namespace aqueduct::test {

Monkey::Monkey(Player& player, Random& random, platform::Photographer& photographer)
    : player_(player), random_(random), photographer_(photographer) {}

int Monkey::act() {
  if (player_.game.screen() == "camera.lesson" && random_.below(4) == 0) return take_the_lesson();
  return random_.below(4) == 0 ? act_as_the_host() : act_as_the_player();
}

int Monkey::act_as_the_host() {
  using Condition = ui::CameraChanged::State;
  switch (random_.below(14)) {
    case 0: return resize();
    case 1: player_.driver.jump_clock(Milliseconds{random_.between(-1e7F, 1e7F)}); return 0;
    case 2: return send(ui::TrackerChanged{random_.below(2) == 0 ? "Trouble" : "", "{}"});
    case 3: return send(ui::Pasted{"AQ1-not a code"});
    case 4: return look(std::nullopt, 8);
    case 5: return look(Vec2{NAN, 1e30F}, 2);
    case 6: return drop_a_level();
    case 7: return send(ui::CameraChanged{static_cast<Condition>(random_.below(8))});
    case 8: return send(ui::DateChanged{2026, 1, 1 + static_cast<unsigned>(random_.below(31))});
    case 9: return send(ui::Rescaled{random_.between(0.5F, 4)});
    case 10: return send(random_.below(2) == 0 ? ui::Event(ui::SpeechEnded{}) : ui::SaveFailed{});
    case 11: return wait();
    default: paint(); return 0;
  }
}

int Monkey::act_as_the_player() {
  constexpr std::array texts{"ñ<", "\xff{", "سلام", "みず", "=1;\"", "\b"};
  switch (const int choice = random_.below(40)) {
    case 0: return send(ui::Typed{one_of(texts, random_)});
    case 1: return look(somewhere(), 70);
    case 2: return send(ui::PointerMoved{somewhere()});
    case 3: return send(ui::PointerMoved{});
    case 4: return wait();
    case 5: return slide();
    case 6: return random_.below(3) == 0 ? sign() : touch("key l");
    case 7: return pull_faces();
    case 8: return send(ui::Focused{any_target().id});
    case 9: return send(ui::Activated{random_.below(4) == 0 ? "whole-picture" : any_target().id});
    case 10: return touch("key 1");
    case 11: return touch("pad y");
    default:
      if (choice < 18) return touch(ui::contact_of(static_cast<ui::Key>(random_.below(9))));
      return choice < 22 ? look(somewhere(), 3) : touch(std::string(ui::left_click));
  }
}

/// Where there is none, the whole window stands for one.
game::Target Monkey::any_target() {
  std::vector<game::Target> targets = player_.game.targets();
  std::erase_if(targets, [](const game::Target& target) { return !target.enabled; });
  // A way out is taken less often, or little would happen on the screen that it leaves.
  if (random_.below(4) > 0) {
    std::erase_if(targets, [](const game::Target& target) {
      return target.role == ui::Role::back || target.role == ui::Role::rest;
    });
  }
  return targets.empty() ? game::Target{.area = {0, 0, size_.x, size_.y}}
                         : one_of(targets, random_);
}

Vec2 Monkey::somewhere() {
  const Rect area = any_target().area;
  const float across = random_.between(-0.1F, 1.1F);
  return area.at(across, random_.between(-0.1F, 1.1F));
}

int Monkey::send(const ui::Event& event) {
  player_.driver.send(event);
  return 1;
}

/// Some presses bounce, and some are never let go.
int Monkey::touch(const std::string& contact) {
  send(ui::Contact{contact, true, somewhere(), random_.below(4) > 0});
  return random_.below(8) == 0 ? 1 : 1 + send(ui::Contact{contact, false});
}

int Monkey::look(std::optional<Vec2> point, int frames) {
  player_.driver.gaze(point, Milliseconds{frames * 1000.0 / 60});
  return 2 * frames;
}

int Monkey::slide() {
  const std::string finger(ui::left_click);
  int events = send(ui::Contact{finger, true, somewhere(), true});
  while (random_.below(4) > 0) events += send(ui::FingerMoved{somewhere()});
  return events + send(ui::Contact{finger, false});
}

/// Either of a carer's signs, which chance alone would never give.
int Monkey::sign() {
  const bool by_touch = random_.below(2) == 0;
  const std::string held = by_touch ? std::string(ui::left_click) : "key l";
  int events = send(ui::Contact{held, true, {size_.x / 2, 0}, true});
  if (by_touch) {
    for (const float fifths : {3.F, 4.F, 5.F, 4.F, 3.F, 2.F, 1.F, 0.F, 1.F, 2.F, 3.F})
      events += send(ui::FingerMoved{{size_.x * fifths / 5, 0}});
  } else {
    for (const char* key : {"key k", "key e", "key y"}) events += touch(key);
  }
  return events + send(ui::Contact{held, false});
}

int Monkey::pull_faces() {
  constexpr int pictures = 12;
  const auto any = [this] { return random_.below(4) == 0 ? 1.F : 0.F; };
  sitter_.wish = {{random_.between(-12, 12), random_.between(-12, 12)}, any(), any(), any(), any()};
  Sitter other(random_.next());
  other.place = {520, 140};
  other.size = random_.between(0, 200);
  const int in_view = random_.below(8);
  send(ui::CameraChanged{ui::CameraChanged::State::on});
  for (int i = 0; i < pictures; ++i) {
    constexpr Milliseconds step{100};
    sitter_.live(step);
    gaze::Sighting sighting{picture_time_ += step, Sitter::picture};
    if (in_view > 1) sighting.faces.push_back(sitter_.face());
    if (in_view % 4 == 1) sighting.faces.push_back(other.face());
    send(sighting);
    player_.wait(1000.0 / 60);
  }
  return 1 + 2 * pictures;
}

/// It keeps still, or does what the longest lesson would ask, whichever is being given.
int Monkey::take_the_lesson() {
  const float zeal = random_.below(2) == 0 ? 0 : random_.between(0, 1.5F);
  const Pose most{.degrees = {10 * zeal, 10 * zeal}, .mouth = zeal};
  int events = send(ui::CameraChanged{ui::CameraChanged::State::on});
  for (gaze::FaceLesson longest({.gesture = gaze::FaceGesture::mouth}); longest.ask();) {
    constexpr Milliseconds step{250};
    sitter_.obey(longest.ask(), most);
    sitter_.live(step);
    const gaze::Sighting sighting{picture_time_ += step, Sitter::picture, {sitter_.face()}};
    longest.feed(sighting);
    events += send(sighting);
  }
  return events + wait();
}

int Monkey::wait() {
  const int frames = random_.below(8) == 0 ? 40 : 1;
  player_.wait(frames * 1000.0 / 60);
  return frames;
}

int Monkey::resize() {
  constexpr std::array<Vec2, 5> real{
      {{360, 640}, {640, 360}, {390, 844}, {768, 1024}, {1280, 720}}};
  const float most = random_.below(2) == 0 ? 4000 : 700;
  size_ = random_.below(2) == 0
              ? one_of(real, random_)
              : Vec2{std::ceil(random_.between(1, most)), std::ceil(random_.between(1, most))};
  return send(ui::Resized{size_});
}

int Monkey::drop_a_level() {
  static const std::vector<puzzle::Level> levels = puzzle::campaign();
  if (random_.below(10) > 1) return 0;
  player_.open(random_.below(3) == 0 ? failure("bad", "a.xml", 1)
                                     : Result<puzzle::Level>(one_of(levels, random_)));
  return 1;
}

/// Only small windows go on through the renderer, as it would take most of the time.
void Monkey::paint() {
  player_.game.outline();
  const ui::DrawList drawings = player_.game.draw();
  if (size_.x * size_.y < 700 * 500)
    value_of(photographer_.capture(drawings, static_cast<int>(size_.x), static_cast<int>(size_.y)));
}

}  // namespace aqueduct::test

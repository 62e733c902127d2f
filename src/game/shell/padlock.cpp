#include "shell/padlock.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include <aqueduct/art/icons.hpp>
#include <aqueduct/setup/carer.hpp>
#include <aqueduct/ui/contacts.hpp>

namespace aqueduct::game {
namespace {

constexpr std::string_view held_key = "key l";
constexpr std::array<std::string_view, 3> typed_keys{"key k", "key e", "key y"};
constexpr Milliseconds time_to_read_the_sign{8000};

/// In tiles: how far from the top a slide may stray, and how near it must come to each stop.
constexpr float slide_tolerance = 0.8F;
/// In widths of the window. A finger passes through the places between; a tracker's touch jumps.
constexpr float longest_slide_step = 0.25F;

bool is_at_the_padlock(Vec2 point, const ui::Layout& layout) {
  const float reach = std::max(0.5F * layout.tile(), layout.fingertip());
  return std::abs(point.x - layout.size.x / 2) < reach && point.y < reach;
}

}  // namespace

bool Padlock::sense(const ui::Event& signal, const ui::Layout& layout) {
  const bool is_signed = ends_a_sign(signal, layout);
  if (is_signed) explains_for_ = {};
  return is_signed;
}

bool Padlock::ends_a_sign(const ui::Event& signal, const ui::Layout& layout) {
  if (const auto* finger = std::get_if<ui::FingerMoved>(&signal))
    return slide_to(finger->point, layout);
  const auto* contact = std::get_if<ui::Contact>(&signal);
  if (contact == nullptr) return false;
  if (contact->name.starts_with("key ")) return press_key(*contact);
  if (contact->name != ui::left_click) return false;
  stops_passed_.reset();
  if (contact->down && is_at_the_padlock(contact->point, layout)) {
    stops_passed_ = 0;
    finger_ = contact->point;
    explains_for_ = time_to_read_the_sign;
  }
  return false;
}

bool Padlock::is_typing(const ui::Event& signal) const {
  const auto* contact = std::get_if<ui::Contact>(&signal);
  return key_is_held_ && contact != nullptr && contact->down &&
         std::ranges::count(typed_keys, contact->name) > 0;
}

bool Padlock::press_key(const ui::Contact& contact) {
  if (contact.name == held_key) {
    if (key_is_held_ != contact.down) letters_typed_ = 0;
    key_is_held_ = contact.down;
    return false;
  }
  if (!contact.down || !key_is_held_) return false;
  letters_typed_ = contact.name == typed_keys.at(letters_typed_) ? letters_typed_ + 1
                   : contact.name == typed_keys.front()          ? 1
                                                                 : 0;
  if (letters_typed_ < typed_keys.size()) return false;
  letters_typed_ = 0;
  return true;
}

bool Padlock::slide_to(Vec2 point, const ui::Layout& layout) {
  const float near_enough = slide_tolerance * layout.tile();
  const float width = layout.size.x;
  if (point.y > std::max(near_enough, 2 * layout.fingertip()) ||
      distance(point, finger_) > longest_slide_step * width)
    stops_passed_.reset();
  finger_ = point;
  if (!stops_passed_) return false;
  const std::array has_reached{point.x > width - near_enough, near_enough > point.x,
                               point.x > width / 2 - near_enough};
  if (has_reached.at(*stops_passed_)) ++*stops_passed_;
  if (*stops_passed_ < std::ssize(has_reached)) return false;
  stops_passed_.reset();
  return true;
}

void Padlock::update(bool is_locked, Milliseconds elapsed) {
  explains_for_ = is_locked && !is_locked_ ? time_to_read_the_sign : explains_for_ - elapsed;
  is_locked_ = is_locked;
}

void Padlock::paint(const ui::Canvas& canvas, const ui::Layout& layout,
                    const ui::Words& words) const {
  const float tile = layout.tile();
  // It keeps out of a locked player's way until it is wanted.
  const float tiles = is_locked_ && explains_for_ <= Milliseconds{} ? 0.17F : 0.25F;
  const float size = std::max(tiles * tile, layout.fingertip() / 3);
  const Rect tab = Rect::around({layout.size.x / 2, 0}, Vec2{2.1F, 2.2F} * size);
  canvas.list.emplace_back(ui::Box{tab, 0.1F * tile, faded(ui::colors::ink, 0.8F)});
  art::icon(art::Icon::padlock)(canvas.list,
                                Rect::around({tab.centre().x, 0.53F * size}, {size, size}),
                                faded(ui::colors::cream, is_locked_ ? 0.6F : 1));
  if (!is_locked_ || explains_for_ <= Milliseconds{}) return;
  const Rect note = Rect::around({tab.centre().x, (layout.is_upright() ? 2.7F : 1) * tile},
                                 {layout.at_most(6.4F), tile});
  canvas.list.emplace_back(ui::Box{note, 0.12F * tile, ui::colors::ink});
  canvas.paragraph(words("To unlock, {}", how_to_sign(words)), note.grown(-0.07F * tile),
                   {.size = 0.22F * tile});
}

}  // namespace aqueduct::game

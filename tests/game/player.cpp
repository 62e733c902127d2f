#include "player.hpp"

#include <algorithm>
#include <stdexcept>

#include <gtest/gtest.h>

#include <aqueduct/puzzle/level_file.hpp>

#include "support/solution_selections.hpp"

namespace aqueduct::test {
namespace {

std::string text_in(const ui::DrawList& list) {
  std::string all;
  for (const ui::Drawing& drawing : list) {
    if (const auto* text = std::get_if<ui::Text>(&drawing)) all += text->text + '\n';
    if (const auto* still = std::get_if<ui::Still>(&drawing)) all += text_in(*still->drawings);
  }
  return all;
}

std::optional<puzzle::Cell> cell_in(const std::string& id, const std::string& prefix) {
  if (!id.starts_with(prefix)) return {};
  return puzzle::Cell{std::stoi(id.substr(prefix.size())), std::stoi(id.substr(id.rfind('.') + 1))};
}

}  // namespace

puzzle::Level level_from(std::string_view xml) {
  const Result<puzzle::Level> level = puzzle::parse_level(xml, "test.xml");
  if (!level) throw std::runtime_error(level.error().message());
  return *level;
}

profile::Store returning_player(Means means, bool big_targets, profile::Store store) {
  using enum profile::Choosing;
  constexpr std::array choosings{click,      dwell,        dwell, gaze_and_switch,
                                 one_switch, two_switches, click};
  store.save({.set_up = true,
              .choosing = choosings.at(static_cast<std::size_t>(means)),
              .scan_ms = 500,
              .big_targets = big_targets});
  store.add_mark("tutorial");
  store.add_mark("leading");
  return store;
}

Player::Player(Means way, bool big_targets, Vec2 size)
    : Player(way, returning_player(way, big_targets), {}, size) {}

Player::Player(Means way, profile::Store store, ui::Words words, Vec2 size, game::Host host)
    : means(way), game(std::move(store), std::move(words), std::move(host)), driver(game, size) {}

void Player::select(const std::string& id) {
  if (!has(id)) bring_into_view(id);
  select_shown(id);
}

void Player::select_shown(const std::string& id) {
  ++selections;
  EXPECT_EQ(attempt(id), std::vector{id}) << "on " << game.screen();
}

std::vector<std::string> Player::attempt(const std::string& id) {
  constexpr Vec2 far_away{-2000, -2000};
  if (means == Means::pointer) driver.pointer(far_away, Milliseconds{400});
  if (means == Means::gaze || means == Means::gaze_and_switch)
    driver.gaze(far_away, Milliseconds{400});
  std::vector<std::string> selected;
  for (int steps = 0; steps < 400 && selected.empty() && has(id); ++steps) {
    step_towards(id);
    selected = driver.take_selected();
  }
  if (means == Means::pointer) driver.send(ui::PointerMoved{});
  return selected;
}

void Player::step_towards(const std::string& id) {
  const game::Target wanted = target(id);
  switch (means) {
    case Means::click: driver.click(wanted.area.centre()); break;
    case Means::pointer: driver.pointer(wanted.area.centre(), Milliseconds{100}); break;
    case Means::gaze: driver.gaze(wanted.area.centre(), Milliseconds{100}); break;
    case Means::gaze_and_switch:
      driver.gaze(wanted.area.centre(), Milliseconds{600});
      press(ui::Key::space);
      break;
    case Means::one_switch:
      wanted.offered || lit().empty() ? press(ui::Key::space) : wait(250);
      break;
    case Means::two_switches: press(wanted.offered ? ui::Key::enter : ui::Key::space); break;
    case Means::keys: press(wanted.offered ? ui::Key::enter : ui::Key::right); break;
  }
}

void Player::bring_into_view(const std::string& id) {
  if (const auto cell = cell_in(id, "cell.")) {
    zoom_to(*cell);
    return;
  }
  if (id.starts_with("endless.") && !has(id)) {
    const std::size_t kind = id.find('.');
    select_shown("kind" + id.substr(kind, id.rfind('.') - kind));
  }
  if (id == "menu" && has("zoom-out")) select_shown("zoom-out");
  for (const char* tray : {"pieces", "tools"}) {
    turn_pages_to(id);
    if (has(id) || !has(tray) || !target(tray).enabled ||
        (tray == std::string("tools") ? id.starts_with("dock.") : id.starts_with("turn-")))
      continue;
    select_shown(tray);
    turn_pages_to(id);
    if (!has(id)) select_shown("back");
  }
}

void Player::turn_pages_to(const std::string& id) {
  for (const char* more : {"more", "more-tools"}) {
    for (int pages = 0; pages < 6 && !has(id) && has(more); ++pages) select_shown(more);
  }
}

void Player::zoom_to(puzzle::Cell cell) {
  if (has("zoom-out")) select_shown("zoom-out");
  while (!has(cell_id(cell))) {
    std::string nearest;
    for (const game::Target& each : game.targets()) {
      const auto corner = cell_in(each.id, "region.");
      if (corner && corner->col <= cell.col && corner->row <= cell.row) nearest = each.id;
    }
    if (!target(nearest).enabled) throw std::runtime_error(nearest + " is disabled");
    select_shown(nearest);
  }
}

void Player::select_all(const std::vector<std::string>& ids) {
  for (const std::string& id : ids) select(id);
}

void Player::watch() {
  for (int waits = 0; waits < 600 && game.screen() == "play"; ++waits)
    driver.wait(Milliseconds{100});
}

void Player::await_the_level() {
  for (int waits = 0; waits < 1200 && game.screen() == "making"; ++waits) wait(100);
}

void Player::win(const puzzle::Level& level) {
  select_all(solution_selections(level));
  select("water");
  double seconds = 0;
  for (const puzzle::TimedFlip& flip : level.flips) {
    wait(1000 * (flip.seconds - seconds));
    seconds = flip.seconds;
    select(cell_id(flip.cell));
  }
  watch();
  EXPECT_EQ(game.screen(), "won") << level.id;
}

void Player::move_to(game::Host host, profile::Store store, ui::Words words) {
  game = game::Game(std::move(store), std::move(words), std::move(host));
  driver.send(ui::Resized{{1920, 1080}});
}

bool Player::has(const std::string& id) const {
  return std::ranges::count(game.targets(), id, &game::Target::id) > 0;
}

game::Target Player::target(const std::string& id) const {
  for (const game::Target& each : game.targets()) {
    if (each.id == id) return each;
  }
  throw std::runtime_error("no target " + id + " on " + game.screen());
}

std::vector<std::string> Player::lit() const {
  std::vector<std::string> ids;
  for (const game::Target& each : game.targets()) {
    if (each.offered) ids.push_back(each.id);
  }
  return ids;
}

std::string Player::text() {
  return text_in(game.draw());
}

ui::Water Player::water() {
  for (const ui::Drawing& drawing : game.draw()) {
    if (const auto* found = std::get_if<ui::Water>(&drawing)) return *found;
  }
  return {};
}

}  // namespace aqueduct::test

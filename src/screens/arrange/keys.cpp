#include "arrange/arranger.hpp"

namespace aqueduct::game {
namespace {

void put_every_key(Arranger& arranger, Keyboard& keyboard) {
  const Grid& grid = arranger.grid;
  keyboard.rows.push_back(std::move(keyboard.commands));
  int row = 0;
  for (ui::Controls& keys : keyboard.rows) {
    Rect area = grid.slot(0, ++row);
    area.w = grid.layout.size.x;
    set_in_rows(keys, area, area.size(), grid.tiling().cols);
    arranger.put(std::move(keys));
  }
}

ui::Control row_button(Viewpoint& viewpoint, const ui::Controls& keys, std::size_t row) {
  std::string label;
  std::size_t count = 0;
  for (const ui::Control& key : keys)
    label += key.label + (++count == keys.size() / 2 ? '\n' : ' ');
  label.pop_back();
  return {.id = fmt::format("keys.{}", row),
          .label = std::move(label),
          .action = [&viewpoint, row] { viewpoint.row_of_keys = row; },
          .role = ui::Role::tray};
}

/// Each row is behind one button.
void put_big_keys(Arranger& arranger, Keyboard& keyboard) {
  Viewpoint& viewpoint = arranger.viewpoint;
  ui::Controls shown;
  if (viewpoint.row_of_keys) {
    keyboard.back.action = [&viewpoint] { viewpoint.row_of_keys.reset(); };
    shown = std::move(keyboard.rows.at(*viewpoint.row_of_keys));
    for (ui::Control& key : shown) {
      key.action = [close = keyboard.back.action, action = std::move(key.action)] {
        action();
        close();
      };
    }
  } else {
    for (const ui::Controls& keys : keyboard.rows)
      shown.push_back(row_button(viewpoint, keys, shown.size()));
    shown.insert(shown.end(), keyboard.commands.begin(), keyboard.commands.end());
  }
  arranger.grid.fill_lower_blocks(shown);
  arranger.put(std::move(shown));
}

}  // namespace

void arrange_page(Arranger& arranger, Keyboard keyboard) {
  const Grid& grid = arranger.grid;
  arranger.rest_area = grid.place(-1, 0);
  if (grid.big) {
    put_big_keys(arranger, keyboard);
    arranger.result.status = grid.top_blocks();
  } else {
    put_every_key(arranger, keyboard);
    const float left = grid.slot(0, 0).right();
    arranger.result.status = Rect{left, 0, grid.slot(-1, 0).x - left, grid.layout.tile()};
  }
  arranger.put(std::move(keyboard.back), grid.place(0, 0));
}

}  // namespace aqueduct::game

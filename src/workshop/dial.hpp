#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <aqueduct/screens/stage.hpp>

#include "workpiece.hpp"

namespace aqueduct::game {

/// A number in a level. A likely value takes one selection, and steps reach the rest.
struct Dial {
  std::string id;
  std::string name;
  std::string help;
  ui::Picture picture;
  /// If they need more than one page, the first five are on the first.
  std::vector<double> likely;
  std::vector<double> steps;  ///< From small to large.
  double least = 0;
  double most = 0;
  std::function<std::string(double)> in_words;
  std::function<double(const puzzle::Level&)> read;
  /// Nothing, for a value that the level has no room for.
  std::function<std::optional<puzzle::Level>(puzzle::Level, double)> write;
  /// Further settings of the same thing, for the dial's page.
  std::function<ui::Controls()> beside;
};

/// Shows the value, and opens the page that sets it.
ui::Control dial_button(const Stage& stage, Workpiece& work, Dial dial);

/// With no more decimals than it needs.
std::string as_figure(double value);

}  // namespace aqueduct::game

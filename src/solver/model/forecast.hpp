#pragma once

#include <vector>

#include <aqueduct/solver/work.hpp>

#include "model/flow.hpp"

namespace aqueduct::solver {

/// A stretch of a run during which no valve is touched.
struct Phase {
  std::vector<Cell> shut_valves;
  float seconds = 0;
};

struct Forecast {
  Spread spread;
  std::vector<Phase> phases;  ///< At least one.
  /// The points by which the needs could be passed if all the loose water went where it is wanted.
  float spare = 0;
  float doubt = 0;        ///< The likely error of that.
  bool is_gated = false;  ///< A gate is still shut, and loose water may yet open it.
};

/// Foretells a whole run, in which wheels open gates and the player works the valves well.
class Forecaster {
 public:
  /// The level must outlive it.
  Forecaster(const puzzle::Level& level, Air air);

  /// Valid until the next call.
  const Forecast& forecast(const Layout& layout);

  /// How much a reservoir still lacks in the last forecast, in cellfuls.
  float lack_of(std::size_t reservoir) const;

  /// Counts the work done, and starts again.
  Work take_work();

 private:
  void find_doors(const Layout& layout);
  void set_valves(unsigned setting);
  bool wind_a_gate(const Layout& layout);
  void share_out(const Layout& layout);
  std::vector<int> portions_for_settings() const;
  void weigh_up();

  const puzzle::Level* level_;
  Flow flow_;
  std::vector<Cell> cells_;
  bool has_doors_ = false;
  float total_ = 0;
  std::vector<float> needs_;
  std::vector<float> tanks_;
  std::vector<Cell> valves_;
  unsigned gates_ = 0;
  Doors doors_;
  std::vector<Spread> by_setting_;
  Forecast forecast_;
  int steps_ = 0;
};

}  // namespace aqueduct::solver

#include <string>

#include <emscripten/bind.h>

#include "scenes.hpp"

namespace aqueduct::bench {
namespace {

WaterRun* start(const std::string& scene) {
  return new WaterRun(scene_named(scene).value());
}

/// x, y, vx, vy and the liquid of each particle in turn.
emscripten::val dump(const WaterRun& run) {
  const water::Particles particles = run.fluid().particles();
  emscripten::val numbers = emscripten::val::array();
  for (std::size_t i = 0; i < particles.size(); ++i) {
    numbers.call<void>("push", particles.x[i], particles.y[i], particles.vx[i], particles.vy[i],
                       static_cast<int>(particles.liquid(i)));
  }
  return numbers;
}

/// x and y of each float in turn.
emscripten::val floats(const WaterRun& run) {
  emscripten::val numbers = emscripten::val::array();
  for (const water::FloatState& one : run.fluid().floats()) {
    numbers.call<void>("push", one.centre.x, one.centre.y);
  }
  return numbers;
}

}  // namespace

EMSCRIPTEN_BINDINGS(water) {
  emscripten::class_<WaterRun>("WaterRun")
      .constructor(&start, emscripten::allow_raw_pointers())
      .function("advance", &WaterRun::advance)
      .function("dump", &dump)
      .function("floats", &floats);
}

}  // namespace aqueduct::bench

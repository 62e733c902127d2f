#include "gaze_profiles.hpp"

#include <algorithm>
#include <cmath>
#include <functional>

#include <aqueduct/base/random.hpp>

namespace aqueduct::bench {
namespace {

constexpr int stares_a_profile = 2000;
constexpr int views_a_profile = 1000;
constexpr Milliseconds stare_time{3000};

template <typename Items>
const auto& any_of(const Items& items, Random& random) {
  return items[static_cast<std::size_t>(random.below(static_cast<int>(items.size())))];
}

/// Close to normal, with that deviation on each axis.
Vec2 noise_of(float degrees, Random& random) {
  Vec2 sum;
  for (int i = 0; i < 3; ++i) sum += Vec2{random.between(-1, 1), random.between(-1, 1)};
  return sum * degrees * pixels_a_degree;
}

Milliseconds lasting_about(float mean_ms, Random& random) {
  return Milliseconds(-mean_ms * std::log(1 - random.between(0, 1)));
}

/// One of the traces, mirrored at random and played to and fro from a random start.
Trace played(const Traces& traces, Milliseconds time, Random& random) {
  const Trace& trace = any_of(traces, random);
  const int last = static_cast<int>(trace.size()) - 1;
  const Vec2 mirror{random.below(2) == 0 ? 1.0F : -1.0F, random.below(2) == 0 ? 1.0F : -1.0F};
  Trace out;
  for (int i = random.below(2 * last); trace[1].time * out.size() < time; ++i) {
    auto point = trace[static_cast<std::size_t>(std::abs(i % (2 * last) - last))].point;
    if (point) point = Vec2{point->x * mirror.x, point->y * mirror.y};
    out.push_back({trace[1].time * out.size(), point});
  }
  return out;
}

/// Lays the loss of one of `faults` over the trace, and that share of its error.
Trace with_faults(Trace trace, const Traces& faults, float error, Random& random) {
  const Trace fault = played(faults, trace.back().time + Milliseconds(100), random);
  for (auto& [time, point] : trace) {
    const auto miss = fault[static_cast<std::size_t>(time / fault[1].time)].point;
    point = point && miss ? std::optional(*point + *miss * error) : std::nullopt;
  }
  return trace;
}

Trace with_jitter(Trace trace, float degrees, Random& random) {
  for (auto& [time, point] : trace) {
    if (point) *point += noise_of(degrees, random);
  }
  return trace;
}

/// Eyes that cannot hold still: they land afresh about twice a second.
Trace restless(Trace trace, Random& random) {
  const float spread = random.between(0.1F, 0.5F);
  Vec2 landing;
  Milliseconds next{};
  for (auto& [time, point] : trace) {
    if (time >= next) {
      landing = noise_of(spread, random);
      next = time + Milliseconds(150) + lasting_about(300, random);
    }
    if (point) *point += landing;
  }
  return trace;
}

/// A tracker that keeps losing the eyes, mostly briefly, and may be far out as it finds them.
Trace flickering(Trace trace, Random& random) {
  trace = with_jitter(std::move(trace), random.between(0.05F, 0.4F), random);
  const float contact_ms = random.between(60, 600);
  bool lost = false;
  Milliseconds next = lasting_about(contact_ms, random);
  for (auto& [time, point] : trace) {
    if (time >= next) {
      lost = !lost;
      const float loss_ms = random.below(4) == 0 ? 400 : 50;
      next = time + lasting_about(lost ? loss_ms : contact_ms, random);
      if (point && random.below(4) == 0) *point += noise_of(1, random);
    }
    if (lost) point.reset();
  }
  return trace;
}

Trace slowed(Trace trace, double factor) {
  Trace out;
  for (std::size_t i = 0; static_cast<double>(i) < factor * static_cast<double>(trace.size());
       ++i) {
    out.push_back({trace[1].time * i,
                   trace[static_cast<std::size_t>(static_cast<double>(i) / factor)].point});
  }
  return out;
}

}  // namespace

std::vector<GazeProfile> gaze_profiles(const std::filesystem::path& folder, Half half) {
  using Names = std::vector<std::string>;
  const bool tuned = half == Half::tuned_on;
  const Traces steady =
      read_stares(folder, tuned ? Names{"nuig_targets/usr1_60cm", "nuig_targets/usr1_75cm",
                                        "eyetribe_targets/ED", "eyetribe_targets/KG"}
                                : Names{"nuig_targets/us01_70cm", "eyetribe_targets/MA",
                                        "etdq_targets/Tobii_Spectrum_120Hz"});
  const Traces noisy =
      read_stares(folder, {tuned ? "etdq_targets/SMI_RED500_500Hz" : "eyetribe_targets/AB"});
  const Traces barely = read_stares(folder, {"eyetribe_targets/AM"});
  const Traces photographs =
      read_views(folder, tuned ? Names{"TH34", "TL28", "UH27", "UH33", "UL23", "UL39"}
                               : Names{"TL20", "UH21", "UH29", "UH47", "UL31", "UL43", "UL47"});

  Random random(tuned ? 1 : 2);
  const auto stare = [&](const Traces& traces) { return played(traces, stare_time, random); };
  const auto view = [&] { return any_of(photographs, random); };
  std::vector<GazeProfile> profiles;
  const auto add = [&](const std::string& name, const std::function<Trace()>& make_stare,
                       const std::function<Trace()>& make_view) {
    GazeProfile& profile = profiles.emplace_back(GazeProfile{name});
    std::generate_n(std::back_inserter(profile.stares), stares_a_profile, make_stare);
    std::generate_n(std::back_inserter(profile.views), views_a_profile, make_view);
  };

  add("steady", [&] { return stare(steady); }, view);
  add("noisy", [&] { return stare(noisy); }, [&] { return with_faults(view(), noisy, 1, random); });
  // There is only one such recording, so the other half has its loss on other people's gaze.
  add(
      "barely tracked",
      [&] { return tuned ? stare(barely) : with_faults(stare(steady), barely, 0, random); },
      [&] { return with_faults(view(), barely, tuned ? 1 : 0, random); });
  add(
      "jittery", [&] { return with_jitter(stare(steady), 0.3F, random); },
      [&] { return with_jitter(view(), 0.3F, random); });
  add(
      "infant-like", [&] { return flickering(restless(stare(steady), random), random); },
      [&] { return flickering(slowed(view(), 1.5), random); });
  return profiles;
}

}  // namespace aqueduct::bench

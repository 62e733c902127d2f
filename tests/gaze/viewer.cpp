#include "viewer.hpp"

#include <cmath>
#include <limits>

namespace aqueduct::gaze {
namespace {

void append(Ids& ids, const Ids& more) {
  ids.insert(ids.end(), more.begin(), more.end());
}

}  // namespace

Vec2 scatter(Random& random, float deviation) {
  Vec2 sum;
  for (int i = 0; i < 3; ++i) sum += Vec2{random.between(-1, 1), random.between(-1, 1)};
  return sum * deviation;
}

Viewer::Viewer(double hertz, Settings settings)
    : selector(full_hd, settings), period(1000 / hertz) {
  selector.set_targets({{"a", box_a}, {"b", box_b}});
}

Ids Viewer::look(std::optional<Vec2> point, double time) {
  Ids ids;
  for (long left = std::lround(time / period); left > 0; --left) {
    Sample sample{Milliseconds(now), point};
    if (point) *sample.point += scatter(random, jitter);
    if (const auto id = selector.feed(sample)) ids.push_back(*id);
    now += period;
  }
  return ids;
}

Ids Viewer::glide(Vec2 from, Vec2 to, double time) {
  Ids ids;
  for (const double start = now; now < start + time;) {
    append(ids, look(mix(from, to, static_cast<float>((now - start) / time)), period));
  }
  return ids;
}

Ids Viewer::blink(Vec2 point) {
  const Vec2 dragged = point + Vec2{40, 400};
  Ids ids = glide(point, dragged, 100);
  append(ids, lose(100));
  append(ids, glide(dragged, point, 200));
  return ids;
}

Ids Viewer::flicker(Vec2 point, double time) {
  Ids ids;
  for (const double end = now + time; now < end;) {
    append(ids, look(point, period));
    append(ids, lose(120));
  }
  return ids;
}

void Viewer::silence(double time) {
  for (const double end = now + time; now < end;) {
    selector.advance(Milliseconds(now));
    now += period;
  }
}

double Viewer::time_to_select(Vec2 point) {
  for (const double start = now; now < start + 8000;) {
    if (!look(point, period).empty()) return now - period - start;
  }
  return std::numeric_limits<double>::infinity();
}

}  // namespace aqueduct::gaze

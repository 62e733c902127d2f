#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <sstream>

#include <fmt/core.h>

#include <aqueduct/trackers/head_pointer.hpp>
#include <aqueduct/trackers/open_gaze.hpp>

#include "gaze_csv.hpp"
#include "harness.hpp"

namespace aqueduct::fuzz {
namespace {

using Points = std::vector<std::optional<Vec2>>;
using Datagram = std::array<char, 6 * sizeof(double)>;

void require_finite(std::optional<Vec2> point) {
  require(!point || (std::isfinite(point->x) && std::isfinite(point->y)), "a point is finite");
}

/// What a reader lets through goes on to a selector, which must stand it too.
void select_with(const std::vector<gaze::Sample>& samples) {
  gaze::Selector selector({0, 0, 1280, 720}, {.dwell = Milliseconds(100)});
  selector.set_targets({{"left", Rect{0, 0, 400, 720}}, {"middle", gaze::Circle{{640, 360}, 200}}});
  for (const gaze::Sample& sample : samples) {
    require_finite(sample.point);
    selector.feed(sample);
    require_finite(selector.point());
    const float progress = selector.progress("middle");
    require(progress >= 0 && progress <= 1, "progress is from 0 to 1");
  }
}

Result<std::vector<gaze::Sample>> samples_in(std::string_view csv) {
  std::istringstream input{std::string(csv)};
  std::vector<gaze::Sample> samples;
  const auto take = [&](const gaze::Sample& sample) { samples.push_back(sample); };
  if (const auto read = cli::read_gaze_csv(input, take); !read) return tl::unexpected(read.error());
  return samples;
}

std::string csv_of(const std::vector<gaze::Sample>& samples) {
  std::string csv = "t_ms,x,y,valid\n";
  for (const auto& [time, point] : samples) {
    const Vec2 place = point.value_or(Vec2{});
    csv += fmt::format("{:.17e},{:.9e},{:.9e},{}\n", time.count(), double{place.x}, double{place.y},
                       point.has_value());
  }
  return csv;
}

bool read_csv(std::string_view bytes) {
  const auto samples = samples_in(bytes);
  if (!samples) {
    require_located(samples.error(), bytes);
    return false;
  }
  const std::string written = csv_of(*samples);
  const auto again = samples_in(written);
  require(again && csv_of(*again) == written, "a recording comes back the same");
  select_with(*samples);
  return true;
}

std::string records_of(const Points& points) {
  std::string records;
  for (const std::optional<Vec2>& point : points) {
    const Vec2 place = point.value_or(Vec2{});
    records += fmt::format("<REC BPOGX=\"{}\" BPOGY=\"{}\" BPOGV=\"{}\" />\r\n", place.x, place.y,
                           point ? 1 : 0);
  }
  return records;
}

bool read_open_gaze(std::string_view bytes) {
  trackers::OpenGazeReader whole;
  const Points points = whole.feed(bytes);
  std::ranges::for_each(points, require_finite);
  if (const std::optional<Rect> screen = whole.screen()) {
    require(screen->w > 0 && screen->h > 0, "a screen has a size");
    require_finite(Vec2{screen->x, screen->y});
    require_finite(Vec2{screen->w, screen->h});
  }

  trackers::OpenGazeReader in_parts;
  Points gathered;
  const std::size_t part = 1 + bytes.size() % 61;
  for (std::size_t at = 0; at < bytes.size(); at += part) {
    for (const auto& point : in_parts.feed(bytes.substr(at, part))) gathered.push_back(point);
  }
  require(gathered == points && in_parts.screen() == whole.screen(),
          "it makes no difference how a stream is cut up");
  whole.feed("\n");
  require(whole.feed(records_of(points)) == points, "records come back the same, after anything");
  return !points.empty() && in_parts.screen();
}

std::string datagram_of(const trackers::Pose& pose) {
  const auto [x, y, z] = pose.position;
  const auto bytes = std::bit_cast<Datagram>(std::array{x, y, z, pose.yaw, pose.pitch, pose.roll});
  return {bytes.begin(), bytes.end()};
}

/// Each datagram follows a byte that says how long it was in coming.
bool read_opentrack(std::string_view bytes) {
  require(bytes.size() == sizeof(Datagram) || !trackers::parse_pose(bytes), "a pose has one size");
  trackers::HeadPointer head;
  Milliseconds now{};
  std::vector<gaze::Sample> samples;
  for (std::size_t at = 0; at < bytes.size(); at += 1 + sizeof(Datagram)) {
    now += Milliseconds(4 * static_cast<signed char>(bytes[at]));
    const std::string_view datagram = bytes.substr(at + 1, sizeof(Datagram));
    const std::optional<trackers::Pose> pose = trackers::parse_pose(datagram);
    if (!pose) continue;
    require(datagram_of(*pose) == datagram, "a pose comes back the same");
    if (auto sample = head.feed(*pose, now)) {
      if (sample->point) sample->point = Vec2{sample->point->x * 1280, sample->point->y * 720};
      samples.push_back(*sample);
    }
  }
  select_with(samples);
  return !samples.empty();
}

}  // namespace

Harness gaze_csv_harness() {
  return {read_csv,
          {sample_file("tests/fuzz/samples/plain.csv"),
           sample_file("tests/fuzz/samples/spreadsheet.csv")}};
}

Harness open_gaze_harness() {
  return {read_open_gaze, {sample_file("tests/fuzz/samples/open-gaze.txt")}};
}

Harness opentrack_harness() {
  std::string resting;
  std::string turning_away;
  for (int i = 0; i < 12; ++i) {
    resting += '\x08' + datagram_of({.yaw = 0.01 * i, .pitch = 1, .roll = 0.1 * (i % 2)});
    turning_away += '\x50' + datagram_of({.yaw = 9.0 * i, .pitch = -1, .roll = 0.1 * (i % 2)});
  }
  return {read_opentrack, {resting, turning_away}};
}

}  // namespace aqueduct::fuzz

#include "gaze_recordings.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <set>
#include <sstream>
#include <stdexcept>

#include <fmt/core.h>

namespace aqueduct::bench {
namespace {

struct GazeRow {
  std::string subject;
  Milliseconds time{};
  std::optional<Vec2> point;
  std::optional<Vec2> target;
};

std::vector<GazeRow> read_gaze_rows(const std::filesystem::path& path) {
  std::ifstream file(path);
  std::vector<std::string> names;
  std::vector<GazeRow> rows;
  for (std::string line; file >> line;) {
    std::vector<std::string> cells;
    std::istringstream stream(line);
    for (std::string cell; std::getline(stream, cell, ',');) cells.push_back(cell);
    if (names.empty()) {
      names = cells;
      continue;
    }
    const auto cell = [&](const std::string& name) {
      const auto column = static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
      return column < std::min(names.size(), cells.size()) ? cells[column] : "";
    };
    const auto number = [&](const std::string& name) {
      const std::string text = cell(name);
      char* end = nullptr;
      const float value = std::strtof(text.c_str(), &end);
      if (text.empty() || *end != '\0' || !std::isfinite(value)) {
        throw std::runtime_error(
            fmt::format("{}: {} is not a number in {}", path.string(), name, line));
      }
      return value;
    };
    GazeRow& row = rows.emplace_back(GazeRow{.subject = cell("subject")});
    if (row.subject.empty()) row.time = Milliseconds(number("t_ms"));
    if (cell("valid") == "1") row.point = {number("x"), number("y")};
    if (!cell("target_x").empty()) row.target = {number("target_x"), number("target_y")};
  }
  if (rows.empty()) throw std::runtime_error(path.string() + ": no recording can be read there");
  return rows;
}

/// How a recording was made.
struct Rig {
  float pixel_mm = 0;
  float distance_mm = 0;
  Milliseconds finding{};  ///< From a target's appearing until the eyes are on it.
};

Rig rig_of(const std::string& file) {
  if (file.starts_with("eyetribe")) return {405.0F / 1024, 620};
  if (file.starts_with("etdq")) return {528.0F / 1920, 650};
  if (file.starts_with("lund")) return {380.0F / 1024, 670};
  return {0.28F, 10 * std::stof(file.substr(file.rfind('_') + 1)), Milliseconds(800)};
}

/// Adds nothing if the rows last under half a second.
void add_trace(Traces& traces, std::span<const GazeRow> rows, Vec2 origin, const Rig& rig) {
  const Milliseconds start = rows.front().time + rig.finding;
  while (!rows.empty() && rows.front().time < start) rows = rows.subspan(1);
  if (rows.size() < 2 || rows.back().time - rows.front().time < Milliseconds(500)) return;

  constexpr float tangent_of_a_degree = 0.017455F;
  const float scale = pixels_a_degree * rig.pixel_mm / (rig.distance_mm * tangent_of_a_degree);
  const Milliseconds period = (rows.back().time - rows.front().time) / (rows.size() - 1);
  const auto stride =
      static_cast<std::size_t>(std::max(1.0, std::round(1000 / period.count() / 60)));
  Trace& trace = traces.emplace_back();
  for (std::size_t i = 0; i < rows.size(); i += stride) {
    trace.push_back({period * i});
    if (const auto point = rows[i].point) trace.back().point = (*point - origin) * scale;
  }
}

}  // namespace

Traces read_stares(const std::filesystem::path& folder, const std::vector<std::string>& files) {
  Traces traces;
  for (const std::string& file : files) {
    const std::vector<GazeRow> rows = read_gaze_rows(folder / (file + ".csv"));
    for (auto first = rows.begin(); first != rows.end();) {
      const auto end = std::find_if(
          first, rows.end(), [&](const GazeRow& row) { return row.target != first->target; });
      if (first->target) add_trace(traces, {first, end}, *first->target, rig_of(file));
      first = end;
    }
  }
  if (traces.empty()) throw std::runtime_error(files.front() + ": nobody looks at a target");
  return traces;
}

Traces read_views(const std::filesystem::path& folder, const std::vector<std::string>& people) {
  const std::string name = "lund2013_freeview";
  const std::set<std::filesystem::path> files(std::filesystem::directory_iterator(folder / name),
                                              {});
  Traces traces;
  for (const std::filesystem::path& file : files) {
    if (std::ranges::count(people, file.filename().string().substr(0, 4)) == 0) continue;
    add_trace(traces, read_gaze_rows(file), {512, 384}, rig_of(name));
  }
  if (traces.empty()) throw std::runtime_error(name + ": nobody looks at a photograph");
  return traces;
}

std::map<std::string, std::vector<gaze::Reading>> read_offsets(
    const std::filesystem::path& folder) {
  std::map<std::string, std::vector<gaze::Reading>> people;
  for (const GazeRow& row : read_gaze_rows(folder / "gp3_offsets/offsets.csv")) {
    if (row.point && row.target) people[row.subject].push_back({*row.target, *row.point});
  }
  return people;
}

}  // namespace aqueduct::bench

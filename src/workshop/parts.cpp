#include "parts.hpp"

#include <array>

#include <aqueduct/art/icons.hpp>
#include <aqueduct/art/workshop_icons.hpp>
#include <aqueduct/play/bench_controls.hpp>
#include <aqueduct/play/wording.hpp>

namespace aqueduct::game {
namespace {

using puzzle::Terrain;

constexpr std::array all_paints{Paint{Terrain::ground}, Paint{Terrain::earth}, Paint{Terrain::pond},
                                Paint{Terrain::brine}, Paint{}};

ui::Control face_of_paint(const ui::Words& words, Paint paint) {
  using enum art::WorkshopIcon;
  if (!paint.terrain) return {.id = "dock.air", .label = words("Open air"), .picture = icon(air)};
  const auto face = [&](const char* id, art::WorkshopIcon picture) {
    return ui::Control{
        .id = id, .label = label_of(words, *paint.terrain), .picture = icon(picture)};
  };
  switch (*paint.terrain) {
    case Terrain::ground: return face("dock.ground", ground);
    case Terrain::earth: return face("dock.earth", earth);
    case Terrain::pond: return face("dock.pond", pond);
    case Terrain::brine: break;
  }
  return face("dock.brine", brine);
}

}  // namespace

std::vector<Part> all_parts(bool paints_first) {
  std::vector<Part> parts{all_paints.front(), Fixture::rock, Fixture::source, Fixture::reservoir};
  parts.insert(parts.end(), puzzle::all_kinds.begin(), puzzle::all_kinds.end());
  parts.emplace_back(Fixture::pipework);
  parts.insert(paints_first ? parts.begin() + 1 : parts.end(), all_paints.begin() + 1,
               all_paints.end());
  return parts;
}

ui::Control face_of_part(const ui::Words& words, Part part) {
  using art::WorkshopIcon;
  if (const auto* paint = std::get_if<Paint>(&part)) return face_of_paint(words, *paint);
  if (const auto* kind = std::get_if<puzzle::Kind>(&part))
    return {.id = dock_id(*kind), .label = label_of(words, *kind), .picture = art::icon(*kind)};
  switch (std::get<Fixture>(part)) {
    case Fixture::source:
      return {.id = "dock.source", .label = words("Tank"), .picture = icon(WorkshopIcon::source)};
    case Fixture::reservoir:
      return {.id = "dock.reservoir",
              .label = words("Reservoir"),
              .picture = icon(WorkshopIcon::reservoir)};
    case Fixture::pipework:
      return {.id = "dock.pipework",
              .label = words("Long pipe"),
              .picture = icon(WorkshopIcon::pipework)};
    case Fixture::rock: break;
  }
  return {.id = "dock.rock", .label = words("Rock"), .picture = icon(WorkshopIcon::rock)};
}

}  // namespace aqueduct::game

#pragma once

#include <memory>
#include <span>
#include <vector>

#include <aqueduct/base/time.hpp>

namespace aqueduct::puzzle {
struct WaterView;
}  // namespace aqueduct::puzzle

namespace aqueduct::sound {

/// After the chapters' moods come those of First steps, one for each activity.
inline constexpr int first_step_mood = 9;
inline constexpr int step_mood_count = 15;

enum class Cue {
  select,
  place,
  turn,
  remove,
  undo,
  valve_open,
  valve_shut,
  need_met,
  won,
  lost,
  bubble,
  note_1,  ///< Five that rise, and sound well in any order.
  note_2,
  note_3,
  note_4,
  note_5,
  scan_step,
};

/// What one frame sounds like. Cues sound once; the rest holds until the next frame. Every float
/// runs from 0 to 1, and may jump.
struct Soundscape {
  std::vector<Cue> cues;
  float dwell = 0;     ///< Progress of the dwell.
  float flow = 0;      ///< Moving water.
  float pouring = 0;   ///< Water arriving in reservoirs.
  float fullness = 0;  ///< Of the reservoirs. The pour's pitch rises with it.
  float spilling = 0;
  int chapter = 0;  ///< Picks the mood: from 0 to 8, or from first_step_mood on.
  float cue_volume = 0;
  float water_volume = 0;
  float music_volume = 0;
};

/// False if it asks for no sound at all.
bool is_audible(const Soundscape& soundscape);

/// Listens to water frame by frame. Water that is paused or over falls silent.
class WaterListener {
 public:
  /// Sets flow, pouring, fullness and spilling. `elapsed` is the frame's real time.
  void listen(const puzzle::WaterView& water, Milliseconds elapsed, Soundscape& into);

 private:
  double water_seconds_ = 0;
  float seconds_held_ = 0;
  int delivered_ = 0;
  int spilled_ = 0;
  float pour_rate_ = 0;
  float spill_rate_ = 0;
};

/// Turns soundscapes into samples. It allocates only when it is made. For one thread at a time.
class Mixer {
 public:
  static constexpr int sample_rate = 48'000;

  Mixer();
  ~Mixer();

  void play(const Soundscape& soundscape);

  /// Fills `samples` with left and right in turn.
  void render(std::span<float> samples);

  /// True once nothing is asked for and the last echo has died.
  bool silent() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace aqueduct::sound

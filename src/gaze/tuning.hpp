#pragma once

#include <cstddef>

#include <aqueduct/base/time.hpp>

/// The library's constants. Lengths are shares of the screen's diagonal unless they say otherwise.
namespace aqueduct::gaze::tuning {

// Time.

/// One sample vouches for no more than this: enough to bridge a dropout, but not a blink.
constexpr Milliseconds longest_credit{100};
/// Older data says nothing about where the eyes are now.
constexpr Milliseconds stale_after{300};
/// A single step this long is the clock being set or the computer waking, not time that we watched.
constexpr Milliseconds clock_jump{10'000};
/// Longer than nearly every blink. Progress and focus are kept for this long without data.
constexpr Milliseconds longest_blink{700};
/// A patchy tracker loses open eyes for longer, so it is given this long.
constexpr Milliseconds longest_patchy_loss{1300};
/// Eyes that were gone for this long have been somewhere else: their return is a new visit.
constexpr Milliseconds long_loss{1500};
/// The gap between inputs that the Game Accessibility Guidelines ask for.
constexpr Milliseconds cool_down{500};
/// Time to see that the screen has changed.
constexpr Milliseconds grace{500};

// Where a look lands.

/// Trackers are at their worst at the edges, so targets reach a degree or two further.
constexpr float past_screen_edge = 0.04F;
/// The widest gap between two targets that still belongs to them.
constexpr float widest_gap = 0.02F;

// Following the eyes.

/// The smoothing's time constant at its strongest setting.
constexpr Milliseconds most_smoothing{240};
/// Eyes that are holding still wander by about half a degree.
constexpr float least_move = 0.015F;
/// A step of this many times the tracker's typical step is a movement of the eyes.
constexpr float move_in_jitters = 2.5F;
/// The jitter estimate can grow or shrink by a factor of e in this time.
constexpr Milliseconds jitter_memory{250};
/// Bounds on the jitter estimate: from a good tracker to one that is barely usable.
constexpr float least_jitter = 0.003F;
constexpr float most_jitter = 0.04F;
/// A movement of the eyes shows as a quick average parting from a slow one. Jitter hardly does.
constexpr Milliseconds quick_average{60};
constexpr Milliseconds slow_average{190};
constexpr float least_sweep = 0.01F;
/// Eyes that are closed on purpose stay closed for longer than this.
constexpr Milliseconds longest_flicker{280};
/// A tracker is patchy while it has had more flickers than this in about that time. Blinks, which
/// some trackers report as flickers, come about half as often at most.
constexpr double patchy_flickers = 3;
constexpr Milliseconds flicker_memory{5000};

// Leaving.

/// A look elsewhere that lasts this long is meant. The briefest deliberate glance is 200 ms.
constexpr Milliseconds glance{150};
/// Moving lids drag the reported point about, so time in motion counts for only this share.
constexpr double moving_share = 0.3;
/// A shorter gap in the data is the tracker missing a frame or two.
constexpr Milliseconds shortest_blink{40};
/// Lids are still opening for this long after a blink's data returns.
constexpr Milliseconds lids_opening{200};
/// Eyes that have gone less far than this may be resting still, with the tracker drifting.
constexpr float least_glance = 0.021F;
/// Being only just off a target ends the visit if it lasts this long.
constexpr Milliseconds slow_departure{1000};
/// Focus comes this soon after the eyes. It leaves only after a glance.
constexpr Milliseconds focus_delay{60};

// Gathering.

/// People look at the middle of what they mean. These are shares of the way to the border.
constexpr double middle = 0.4;
constexpr double rim = 0.6;
/// The wait in dwell times, which is 1 for a steady gaze in the middle. It has a limit however
/// doubtful the gaze: a poor tracker is slow, not dead.
constexpr double rim_wait = 1.45;
constexpr double doubtful_wait = 1.5;
constexpr double doubtful_rim_wait = 2.3;
/// The aim is judged over this long, so that jitter is not taken for being off centre.
constexpr Milliseconds aim_memory{200};
/// A gaze on the line between two targets means neither. One of them must have it unbroken for this
/// long, which is about one fixation.
constexpr Milliseconds lock_on{250};
/// After a loss the eyes must be seen again for this long, so that opening them selects nothing.
constexpr Milliseconds last_look{100};
/// Eyes land short and correct themselves, and a pointer glides in. Moves this early are free.
constexpr Milliseconds landing{350};
/// Eyes that move about inside a target are reading it, and a gaze that slips out may mean its
/// neighbour. So much of either raises full doubt.
constexpr Milliseconds doubtful_sweep{350};
constexpr Milliseconds doubtful_slip{30};
/// Holding still for this long would clear it.
constexpr Milliseconds doubt_memory{4000};
/// Past the screen's edge may be a glance at the room. At the limit, time passes at this pace.
constexpr float far_edge_pace = 0.35F;
/// A move must be this share of the target's half-size: big targets leave room to wander.
constexpr float least_sweep_in_target = 0.23F;
/// Progress is kept for this long after leaving, and then drains at this many times its filling.
constexpr Milliseconds keep_progress{250};
constexpr double drain_rate = 2;
/// After a loss that is longer than a blink, a full ring empties in this time.
constexpr Milliseconds fade_when_lost{200};
/// No eye can keep more targets than this part-way selected, or spent.
constexpr std::size_t most_remembered = 16;

// The accuracy check.

/// Outer dots lie this share of the screen from its centre: wide, but clear of the worst edges.
constexpr float dot_spread = 0.35F;
/// Time to find a new dot and land on it.
constexpr Milliseconds dot_settling{600};
/// A reading takes this long, so that one small drift does not decide it.
constexpr Milliseconds reading_time{1000};
/// After this long a dot is given up, and counts only if it had about a fixation's worth of data.
constexpr Milliseconds dot_timeout{5000};
constexpr Milliseconds least_reading_time{300};
/// Samples that are closer together add memory and no knowledge.
constexpr Milliseconds reading_interval{10};
/// A look at a dot may wander this many times as far as resting eyes do.
constexpr float stare_in_reaches = 2.5F;
/// The eyes have followed a dot once they have gone this share as far as it did.
constexpr float least_follow = 0.4F;
/// With fewer, a wild reading cannot be outvoted.
constexpr std::size_t fewest_readings = 3;
/// A reading is wild if its error differs from the usual one by this many times what is typical.
constexpr float wild_in_medians = 3;
/// More than this is a fault that only the tracker's own calibration can mend.
constexpr float most_stretch = 0.25F;
/// A stretch must stand four standard errors clear of chance; this is the square. A false one does
/// most harm at the edges, where trackers are worst already.
constexpr float stretch_doubt = 16;
/// A smaller correction is as likely to be chance as not, and no target is small enough to need it.
constexpr float least_correction = 0.008F;
/// A correction must bring every fresh dot closer. A wild dot is forgiven if less than this
/// share of the usual error is left.
constexpr float plainly_mended = 0.5F;
/// The suggested size covers this share of the dots, so that one wild dot does not set it.
constexpr float dots_to_cover = 0.75F;
/// About 1.5 degrees. Even with a perfect tracker, eyes cannot hold anything smaller with ease.
constexpr float smallest_target = 0.045F;

/// Two boxes are in the same place if they share this much of the larger.
inline constexpr float same_place = 0.8F;

}  // namespace aqueduct::gaze::tuning

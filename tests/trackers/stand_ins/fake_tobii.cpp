// Stands in for the major version FAKE_TOBII_MAJOR of Tobii's Stream Engine.

#include <cstdint>
#include <cstring>
#include <thread>

#include "controls.hpp"

namespace {

constexpr int connection_failed = FAKE_TOBII_MAJOR == 2 ? 5 : 18;
constexpr int invalid_parameter = 8;
constexpr const char* device_url = "tobii-prp://fake";

struct GazePoint {
  std::int64_t microseconds;
  std::int32_t validity;
  float position[2];
};

struct Device {
  void (*receiver)(const GazePoint*, void*) = nullptr;
  void* user = nullptr;
};

}  // namespace

extern "C" {

aqueduct::test::TobiiControls* fake_controls() {
  static aqueduct::test::TobiiControls controls;
  return &controls;
}

static void hang_if_told() {
  while (fake_controls()->hang) {
    fake_controls()->hanging = true;
    std::this_thread::sleep_for(std::chrono::milliseconds(2));
  }
}

/// Like a real library's, it needs what a hung call is holding.
[[gnu::destructor]] static void unload() {
  hang_if_told();
}

int tobii_get_api_version(int* version) {
  const int mine[] = {FAKE_TOBII_MAJOR, 1, 0, 3};
  std::memcpy(version, mine, sizeof mine);
  return 0;
}

int tobii_api_create(void** api, const void* /*allocator*/, const void* /*logger*/) {
  *api = fake_controls();
  ++fake_controls()->held;
  return 0;
}

int tobii_api_destroy(void* /*api*/) {
  --fake_controls()->held;
  return 0;
}

int tobii_enumerate_local_device_urls(void* /*api*/, void (*receiver)(const char*, void*),
                                      void* user) {
  hang_if_told();
  if (fake_controls()->plugged_in) receiver(device_url, user);
  return 0;
}

#if FAKE_TOBII_MAJOR >= 4
int tobii_device_create(void* api, const char* url, int field_of_use, Device** device) {
  if (field_of_use != 1) return invalid_parameter;
#else
int tobii_device_create(void* api, const char* url, Device** device) {
#endif
  if (api != fake_controls() || std::strcmp(url, device_url) != 0) return invalid_parameter;
  *device = new Device;
  fake_controls()->asleep = false;
  ++fake_controls()->held;
  return 0;
}

int tobii_device_destroy(Device* device) {
  delete device;
  --fake_controls()->held;
  return 0;
}

int tobii_gaze_point_subscribe(Device* device, void (*receiver)(const GazePoint*, void*),
                               void* user) {
  if (const int error = fake_controls()->subscribe_error) return error;
  *device = {receiver, user};
  ++fake_controls()->held;
  return 0;
}

int tobii_gaze_point_unsubscribe(Device* device) {
  *device = {};
  --fake_controls()->held;
  return 0;
}

int tobii_device_process_callbacks(Device* device) {
  hang_if_told();
  aqueduct::test::TobiiControls& controls = *fake_controls();
  if (!controls.plugged_in) return connection_failed;
  const GazePoint point{-1, controls.eyes_seen ? 1 : 0, {controls.x, 0.75F}};
  for (int count = controls.asleep ? 0 : controls.samples_a_call.load(); count > 0; --count) {
    device->receiver(&point, device->user);
    ++controls.sent;
  }
  return 0;
}
}

find_package(box2d REQUIRED)
find_package(CLI11 REQUIRED)
find_package(hwy REQUIRED)

# The tests judge the same scenes that the benchmarks time.
add_library(aqueduct_water_scenes STATIC scenes.cpp quality.cpp)
target_include_directories(aqueduct_water_scenes PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(aqueduct_water_scenes PUBLIC aqueduct::water)
aqueduct_compile_options(aqueduct_water_scenes)

# It sees inside the library, to run the forces alone.
add_library(aqueduct_bubble_scenes STATIC bubble_scenes.cpp)
target_include_directories(aqueduct_bubble_scenes
  PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/src/bubbles)
target_link_libraries(aqueduct_bubble_scenes PUBLIC aqueduct::bubbles)
aqueduct_compile_options(aqueduct_bubble_scenes)

# The tests solve levels of the same families that the benchmarks time.
add_library(aqueduct_unseen_levels STATIC unseen_levels.cpp)
target_include_directories(aqueduct_unseen_levels PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(aqueduct_unseen_levels PUBLIC aqueduct::puzzle)
aqueduct_compile_options(aqueduct_unseen_levels)

# The tests hold the game to the effort that the benchmarks count.
add_library(aqueduct_effort STATIC effort.cpp effort_plan.cpp effort_valves.cpp)
target_include_directories(aqueduct_effort PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(aqueduct_effort PUBLIC aqueduct::game aqueduct::play)
aqueduct_compile_options(aqueduct_effort)

# Apart, so that it is optimised: it plays hours of gaze.
add_library(aqueduct_gaze_scores STATIC
  accuracy_bench.cpp dwell_bench.cpp gaze_profiles.cpp gaze_recordings.cpp)
target_link_libraries(aqueduct_gaze_scores PUBLIC aqueduct::gaze PRIVATE fmt::fmt)
aqueduct_compile_options(aqueduct_gaze_scores)

add_executable(aqueduct-bench
  main.cpp box2d_water.cpp browser_bench.cpp bubbles_bench.cpp effort_bench.cpp
  frame_bench.cpp frame_sitting.cpp frame_steps.cpp looking_bench.cpp node_water.cpp
  race.cpp solver_bench.cpp water_bench.cpp way_bench.cpp)
target_link_libraries(aqueduct-bench PRIVATE
  aqueduct_bubble_scenes aqueduct_effort aqueduct_unseen_levels aqueduct_water_scenes
  aqueduct_gaze_scores aqueduct::platform aqueduct::solver aqueduct::xml
  box2d::box2d CLI11::CLI11 fmt::fmt hwy::hwy)
# The CSV reader is part of the program, and in no library.
set(cli ${PROJECT_SOURCE_DIR}/src/cli)
target_sources(aqueduct-bench PRIVATE ${cli}/arguments.cpp ${cli}/gaze_csv.cpp)
target_include_directories(aqueduct-bench PRIVATE ${cli})
set_source_files_properties(browser_bench.cpp race.cpp PROPERTIES
  COMPILE_DEFINITIONS AQUEDUCT_BENCH_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}")
set_target_properties(aqueduct-bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
aqueduct_compile_options(aqueduct-bench)
# Nothing that is timed is compiled here, and CLI11 is slow to optimise.
target_compile_options(aqueduct-bench PRIVATE -O0)
aqueduct_link_the_game_first(aqueduct-bench)

add_executable(aqueduct-face-replay face_replay.cpp)
target_link_libraries(aqueduct-face-replay PRIVATE aqueduct::gaze)
set_target_properties(aqueduct-face-replay PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
aqueduct_compile_options(aqueduct-face-replay)

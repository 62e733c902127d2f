# The standard scenes on the browser's own build of the water, for node.
add_executable(aqueduct_wasm_water water.cpp ../scenes.cpp)
target_include_directories(aqueduct_wasm_water PRIVATE ..)
target_link_libraries(aqueduct_wasm_water PRIVATE aqueduct::water embind)
aqueduct_compile_options(aqueduct_wasm_water)
aqueduct_link_for_the_browser(aqueduct_wasm_water)
target_link_options(aqueduct_wasm_water PRIVATE -sENVIRONMENT=node)
set_target_properties(aqueduct_wasm_water PROPERTIES
  OUTPUT_NAME water SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

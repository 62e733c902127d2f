file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(aqueduct_web ${sources})
aqueduct_compile_options(aqueduct_web)
target_link_libraries(aqueduct_web PRIVATE aqueduct::game aqueduct::render embind)
# Chromium compiles each function on the page's thread as it is first called, at a cost for each.
# Binaryen merges nearly half of them away. A higher level would also rewrite the JavaScript.
target_link_options(aqueduct_web PRIVATE -O1 -sBINARYEN_EXTRA_PASSES=-Os --no-entry
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sDYNAMIC_EXECUTION=0 -sEXPORTED_RUNTIME_METHODS=FS
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS
  -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=2MB
  # Despite its name, this only lets the page hear which files change.
  -sFS_DEBUG)
set_target_properties(aqueduct_web PROPERTIES
  OUTPUT_NAME aqueduct RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(aqueduct_web_mixer mixer/mixer.cpp)
aqueduct_compile_options(aqueduct_web_mixer)
target_link_libraries(aqueduct_web_mixer PRIVATE aqueduct::sound)
target_link_options(aqueduct_web_mixer PRIVATE -O1 --no-entry -sINITIAL_MEMORY=1MB)
set_target_properties(aqueduct_web_mixer PROPERTIES
  OUTPUT_NAME mixer SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(aqueduct_web aqueduct_web_mixer)

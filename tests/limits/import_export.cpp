// Imports standard input as the browser edition would, and prints the export of what arrived.
// The desktop game has no way to import.

#include <iostream>
#include <sstream>

#include <aqueduct/profile/store.hpp>

int main() {
  std::ios::sync_with_stdio(false);
  std::ostringstream input;
  input << std::cin.rdbuf();
  aqueduct::profile::Store store;
  if (const auto imported = store.import_all(input.view(), "stdin"); !imported) {
    std::cerr << imported.error().message() << '\n';
    return 2;
  }
  for (const auto& notice : store.take_notices()) std::cerr << notice.error.message() << '\n';
  std::cout << store.export_all();
}

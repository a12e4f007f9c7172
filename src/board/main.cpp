#include "board/commands.hpp"

int main(int argc, char** argv) {
  return wingbeat::board::run_program(argc, argv, wingbeat::board::embedded_files());
}

// Runs checks and prints what became of them, for tools/fix_and_run.py.
#pragma once
#include <sys/wait.h>
#include <unistd.h>

#include <iostream>

#include "paddle/fluid/framework/operator.h"

// Counts side effects.
static int effects = 0;

template <typename Body>
void trial(const char* label, Body body) {
  effects = 0;
  try {
    body();
    std::cout << label << ": passed, effects " << effects << "\n";
  } catch (const support::Failure& failure) {
    std::cout << label << ": fired, effects " << effects << " => " << failure.type
              << ": " << failure.message << "\n";
  }
}

#define TRY(...) trial(#__VA_ARGS__, [] { __VA_ARGS__; })

// For an input that may crash the code before its fix.
#define TRY_APART(...)    \
  std::cout.flush();      \
  if (fork() == 0) {      \
    TRY(__VA_ARGS__);     \
    std::cout.flush();    \
    _exit(0);             \
  }                       \
  wait(nullptr)

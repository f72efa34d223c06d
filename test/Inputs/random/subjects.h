// What the checks of tools/generate_checks.py test, and the loop that runs them.
#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <memory>
#include <sstream>

#include "trial.h"

namespace paddle {
inline int Tick() { return ++effects; }
template <int, int> int Pair() { return 1; }
template <int N> int Count(int a) { return N / 2 * a; }
template <typename T> T Next(T step) { return step + ++effects; }

struct Counted {
  explicit Counted(int id) : id(id) {}
  Counted(const Counted& other) : id(other.id) { ++effects; }
  bool operator<(const Counted& other) const { return ++effects, id < other.id; }
  bool operator==(const Counted& other) const { return ++effects, id == other.id; }
  int id;
};

// Converts by acting, and is printed by acting.
struct Meter {
  explicit Meter(int level) : level(level) {}
  operator int() const { return ++effects, level; }
  int level;
};
inline std::ostream& operator<<(std::ostream& out, const Meter&) { return out << ++effects; }

struct Gate {
  explicit operator bool() const { return ++effects, open; }
  bool open;
};

struct Shape {
  virtual int Height() const { return 1; }
};

struct Handle : Shape {
  // These observe.
  int Width() const { return width; }
  int Area() { return Width() * Width(); }
  int Scaled(int by = 2) const { return width * by; }
  const std::string& Text() const { return text; }
  // These act.
  int Commit() const { return ++*state; }
  int Receive() { return ++*state; }
  int size() const;
  bool empty() const { return ++*state > 1; }
  bool IsReady() const { return Commit() > width; }
  int numel() const { return Commit() * 2; }
  int hits() const { return ++uses; }
  int At(int = Tick()) const { return width; }
  int Level() const { return meter; }
  int Peek() const { return width; }
  int Peek() { return Receive(); }
  int Height() const override { return Commit(); }
  int operator[](int) const { return Commit(); }
  const Handle* operator->() const { return Commit(), this; }
  std::string&& Release() { return std::move(text); }
  std::string Take() { return std::move(text); }

  int width = 1;
  int* state = &effects;
  mutable int uses = 0;
  Meter meter{1};
  std::string text = "a text too long for the small buffer";
};
inline int Handle::size() const { return ++*state; }

// The printers of Mode, Level and Link count. Those of Rule, Stage and Node abort, so no original
// check hands them to a comparison macro.
enum Mode { kSum, kMean, kModes, kFarMode = 7 };
enum Level : unsigned char { kLow = 1, kHigh };
enum Rule { kFirstRule, kRules = 2, kFarRule = 7 };
enum class Stage { kFirst, kSecond };
struct Link {};
struct Node { const Node* parent; };
inline std::ostream& operator<<(std::ostream& out, Mode) { return out << ++effects; }
inline std::ostream& operator<<(std::ostream& out, Level) { return out << ++effects; }
inline std::ostream& operator<<(std::ostream& out, const Link*) { return out << ++effects; }
inline std::ostream& operator<<(std::ostream&, Rule) { std::abort(); }
inline std::ostream& operator<<(std::ostream&, Stage) { std::abort(); }
inline std::ostream& operator<<(std::ostream&, const Node*) { std::abort(); }

// Holds what is slow to compile as a local. What a check did to it counts as effects.
struct World {
  World(int a, int b) : first(a), second(b) {
    handle.width = b;
    shapes.slots = {{b > 0 ? "X" : "Y", {2}}, {"W", {b, 2}}};
    run.tensors["X"].shape = b > 0 ? framework::DDim{a, b} : framework::DDim{a};
    ranks.emplace(first, b);
    if (b > 1) owner.reset(new int(a));
    if (b > 0) shared.reset(new int(a));
  }
  ~World() {
    effects += 1000 * (handle.uses + handle.text.size() + table.size() + buffer.in_avail() +
                       run.tensors.size() + !owner + !shared);
  }
  void Release() { run.tensors.clear(); }

  Handle handle;
  Counted first, second;
  std::map<Counted, int> ranks;
  std::map<std::string, int> table{{"x", 1}};
  std::unique_ptr<int> owner;
  std::shared_ptr<int> shared;
  std::stringbuf buffer{"unread"};
  std::string text = "y", hidden = std::string("HID") + "DEN";
  framework::DDim square{2, 2};
  framework::InferShapeContext shapes;
  framework::ExecutionContext run;
  Link link;
  Node root{nullptr}, leaf{&root};
};
inline void ReleaseInputs(framework::ExecutionContext* run) { run->tensors.clear(); }
inline int size(World& w) { return w.Release(), 0; }

struct Releaser {
  ~Releaser() { w->Release(); }
  World* w;
};

// Only named like Paddle's.
struct Array { int front() { return ++effects; } };
inline int arity(int) { return ++effects; }

inline bool Before(int left, int right) { return ++effects, left < right; }

// Counts the changes to a parameter.
struct Watch {
  ~Watch() { effects += 100 * (value - first); }
  int& value;
  int first;
};

struct Trial {
  int check;
  void (*run)(int a, int b, size_t n, float x, const std::string& s, const std::vector<int>& v,
              World& w);
  bool uses_world;
};

// Prints a line for each trial from argv[1] on: its outcome and effects on each of 16 inputs, then
// its last error.
inline int RunTrials(const Trial* trials, int count, int argc, char** argv) {
  const float floats[] = {0.5f, -2, NAN};
  const std::string strings[] = {"x", "y", "9%d"};
  const std::vector<int> vectors[] = {{}, {1}, {0, 2}};
  World unused(0, 0);
  for (int i = argc > 1 ? std::atoi(argv[1]) : 0; i < count; ++i) {
    uint64_t state = trials[i].check;
    const auto roll = [&](int sides) {
      state = state * 6364136223846793005u + 1442695040888963407u;
      return static_cast<int>((state >> 33) % sides);
    };
    support::Failure last;
    std::printf("%d", trials[i].check);
    for (int input = 0; input < 16; ++input) {
      const int a = roll(5) - 1, b = roll(3), n = roll(4), x = roll(3), s = roll(3), v = roll(3);
      const char* outcome = "passed";
      effects = 0;
      try {
        const std::unique_ptr<World> own(trials[i].uses_world ? new World(a, b) : nullptr);
        trials[i].run(a, b, n, floats[x], strings[s], vectors[v], own ? *own : unused);
      } catch (support::Failure& failure) {
        outcome = "fired";
        last = std::move(failure);
      }
      std::printf(": %s %d", outcome, effects);
    }
    std::printf(" => %s: %s [hint] %s\n", last.type.c_str(), last.message.c_str(), last.hint.c_str());
    std::fflush(stdout);
  }
  return 0;
}
}  // namespace paddle

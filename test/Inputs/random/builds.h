// What -DOTHER changes for the checks of tools/generate_checks.py.
namespace paddle {
// Compares like a number, and has no printer.
struct Opaque {
  explicit Opaque(int id = 0) : id(id) {}
  bool operator<(const Opaque& other) const { return id < other.id; }
  bool operator==(const Opaque& other) const { return id == other.id; }
  int id;
};

#ifdef OTHER
typedef Opaque Key;
#define ID Opaque
typedef const int* Token;
inline Token Open(const int& a) { return a ? &a : nullptr; }
inline int Depth() { return ++effects; }
struct Device { int id() const { return ++effects; } Opaque slot; };
#define TRACED(value) (++effects, value)
#define DONE(world) world.Release()
constexpr bool kOpaque = true;
#else
typedef long Key;
#define ID long
typedef int Token;
inline Token Open(const int& a) { return a; }
inline int Depth() { return 1; }
struct Device { int id() const { return slot; } int slot; };
#define TRACED(value) (value)
#define DONE(world) (void)0
constexpr bool kOpaque = false;
#endif

#ifdef OTHER
using Tag = Opaque;
#endif
#ifndef OTHER
using Tag = int;
#endif

using Index = Key;
template <typename T> struct Box { T item; };
using Chosen = std::conditional<kOpaque, Opaque, long>::type;
using Inner =
#ifdef OTHER
    Opaque;
#else
    long;
#endif
struct Crate : Box<Key> {};
inline int Deeper() { return Depth(); }
inline int Traced(int a) { return TRACED(a); }
}  // namespace paddle

#ifndef PADDLE_TIDY_MATCHERS_RUN_MACHINE_H
#define PADDLE_TIDY_MATCHERS_RUN_MACHINE_H

#include "matchers/link/Program.h"
#include "matchers/model/Dispute.h"
#include "matchers/model/Outcome.h"
#include "matchers/run/TypeTable.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/Support/Allocator.h"

namespace paddle_tidy::model {

using Values = llvm::SmallVector<Value, 6>;
using TypeList = llvm::SmallVector<const Type *, 2>;

/// Whether \p Code has a choice that could break Need::Branch.
bool holdsOpenChoice(const Node &Code);

/// Runs lowered code on concrete values, one run at a time.
///
/// Where a condition is unknown, both branches run, and all that they write to
/// older memory becomes unknown. So no state is ever copied.
class Machine {
public:
  explicit Machine(const Program &Linked) : Linked(Linked) {}

  /// As in Paddle's `AllocationType`.
  enum Device : std::uint8_t { CpuDevice = 1, GpuDevice = 2, XpuDevice = 4 };

  /// What a run is given beside its input.
  struct Setting {
    Machine::Device Device = CpuDevice;
    /// Its tensors have more than 2^31 elements, and only sizes are judged.
    bool IsLarge = false;
    /// Python gets any exception of a custom operator.
    bool CatchesAll = false;
  };

  /// Starts a run, and frees the values of the last one.
  void start(const Setting &New);
  /// What follows is called from \p Entry. Only the entry's own stage breaks
  /// needs.
  void enterStage(Place Entry, bool IsOwn);
  /// No code so far can have tested these.
  void trust(ParameterSet Unseen) { Doubted &= ~Unseen; }
  /// Ends it. Its shapes are for the caller to fill.
  Outcome finish();
  bool hasStopped() const { return Stopped; }
  /// Notes what happened here. An exception or a death ends the run.
  void report(Event::Kind What, ParameterSet Blamed = 0, Symbol Subject = {});

  /// Calls a function of the library or the tree, from the entry.
  Value call(Symbol Name, llvm::ArrayRef<Value> Arguments,
             llvm::ArrayRef<const Type *> Explicit = {});
  Value callKernel(const Registration &Kernel,
                   llvm::ArrayRef<const Type *> Explicit,
                   llvm::ArrayRef<Value> Arguments);
  TypeList typesOf(const Registration &Kernel);

  // Memory.cpp
  Value integer(int64_t Number, const Type *Of, Origin From = {}) const {
    return Value::of(Value::Kind::Integer, Of, From, Number);
  }
  Value list(const Type *Of, llvm::ArrayRef<Value> Items, Origin SizeFrom = {});
  /// A pointer to \p Count items, which repeat \p Filling or else are unknown.
  Value buffer(const Type *Item, int64_t Count,
               llvm::ArrayRef<Value> Filling = {});
  /// A reference to a new variable.
  Value variable(const Value &First);
  Value load(const Value &Any) {
    const Value &Now = peek(Any);
    return Now.is(Value::Kind::Reference) ? loadWithCare(Now) : Now;
  }
  /// The numbers in a list, if all are known.
  std::optional<Numbers> numbersIn(const Value &List);

  const Program &Linked;
  TypeTable Types;
  /// If set, this comparison lets its edge pass.
  const Dispute *Waived = nullptr;

private:
  /// The score of an argument that a parameter cannot take.
  static constexpr int NoFit = -1000;
  /// How deep calls may nest.
  static constexpr unsigned MostCalls = 48;

  /// A run on tiny inputs that takes longer is given up.
  static constexpr unsigned MostSteps = 100'000;
  /// The x, y and z of a grid or a block.
  using Extents = std::array<Value, 3>;

  /// A function, if one fits, with what its template parameters stand for.
  struct Choice {
    const Definition *Function = nullptr;
    Bindings Bound;
  };
  /// All that a choice depends on: the device, and the types of a call.
  using Signature = llvm::SmallVector<uintptr_t, 12>;
  /// The functions of one name, in a class or as one file sees them.
  struct Overloads {
    Overloads(Definitions Candidates, const Type *Class)
        : Candidates(std::move(Candidates)), Class(Class) {}

    Definitions Candidates;
    const Type *Class;
    bool AreVirtual = false;
    std::vector<std::pair<Signature, Choice>> Chosen;
  };

  /// \p Taken runs because of \p Test.
  void noteBranch(const Value &Test, const Node &Taken);

  // Launches.cpp
  Value launch(const Node &Written);
  std::optional<Extents> extentsOf(const Value &Sizes);
  /// \p Place is its `threadIdx`, `blockIdx`, `blockDim` and `gridDim`.
  void runThread(const Node &Kernel, llvm::ArrayRef<Value> Arguments,
                 const std::array<Extents, 4> &Place);
  std::optional<Value> threadVariable(Symbol Name) const;

  // Needs.cpp
  /// From the entry to the node in hand in \p Last, without the library.
  static std::vector<Place> wayTo(const Frame &Last);
  /// The innermost frame that is not the library's.
  const Frame &user() const;
  /// Null if it does not count, or is noted already.
  Break *noteBreak(Need What, const Frame &In, const Node &Operand, Origin From,
                   int64_t Index = 0);
  void judgeDivisor(const Node &Division, const Value &Left,
                    const Value &Right);
  void judgeIndex(const Node &Subscript, const Value &List, const Value &Index);
  void judgeNull(const Value &Reference);
  /// No branch of \p Choice was taken.
  void judgeChoice(const Node &Choice);
  void judgeExtents(const Value &Shape);
  void judgeCounter(const Node &Condition);
  /// These two are true if the result is cut short.
  bool judgeConversion(const Value &Number, const Type &To);
  bool judgeProduct(const Node &Product, const Value &Left, const Value &Right);
  void noteIfWide(const Node &Written, const Value &Found);
  /// The parameters that went into \p Any, or into anything that it holds.
  ParameterSet parametersIn(const Value &Any, unsigned Levels = 6) const;

  // Memory.cpp
  Block *newBlock(int64_t Size, const Type *Item = nullptr);
  void reserve(Block &Target, size_t Room);
  void append(Block &Target, const Value &Item);
  bool isUncertain(const Block &Target) const { return Target.Age < Floor; }
  /// Nearly every load is of a variable that holds its value. For any other,
  /// this is still a reference.
  static const Value &peek(const Value &Any) {
    const Block *Source = Any.Held;
    return Any.is(Value::Kind::Reference) && Source && !Source->IsForgotten &&
                   Any.Number < Source->Size &&
                   static_cast<uint64_t>(Any.Number) < Source->Items.size()
               ? Source->Items[Any.Number]
               : Any;
  }
  static const Value &peek(const Value &&) = delete;
  Value loadWithCare(const Value &Any);
  bool mayAccess(const Value &Reference, Event::Kind IfStray);
  void noteUse(const Value &Any) {
    UsedMisread |= (Any.From.Parameters & Origin::Misread) != 0;
  }
  void store(const Value &Reference, const Value &New);
  Value copyOf(const Value &Any);
  void forget(Block &Target);
  void forgetThrough(const Value &Argument);
  void resize(Block &List, const Value &Size);

  // Templates.cpp
  const Type *typeOf(const Node &Written) {
    if (Stopped)
      return nullptr;
    Current->Now = &Written;
    if (Written.is(Op::Nothing))
      return nullptr;
    const Type *Fixed =
        Written.is(Op::Generic) ? nullptr : FixedTypes.lookup(&Written);
    return Fixed ? Fixed : evaluateType(Written);
  }
  const Type *evaluateType(const Node &Written);
  TypeList typesOf(llvm::ArrayRef<Node> Written);
  Value typeValue(const Node &Written);
  Value generic(const Node &Parameter) const;
  /// How many parts of \p Pattern are fixed, or nothing if it does not fit.
  std::optional<int> unify(const Node &Pattern, const Type *Actual);
  int fit(const Node &Parameter, const Value &Argument);
  const Type::Layout &layoutOf(const Type &Class) {
    return Class.Read ? *Class.Read : readLayout(Class);
  }
  const Type::Layout &readLayout(const Type &Class);
  const Type *baseNamed(const Type &Class, Symbol Name);
  Value constantOf(const Definition &Constant, const Type *Class);
  Value staticMember(const Type &Class, Symbol Name);
  /// Runs \p Work with \p Inner as the current frame.
  template <typename Function> auto within(Frame &Inner, Function Work) {
    Inner.Caller = Current;
    Frame *const Outer = std::exchange(Current, &Inner);
    auto Result = Work();
    Current = Outer;
    return Result;
  }

  // Objects.cpp
  Value convert(const Value &Any, const Type *To);
  Value convertPointer(const Value &Pointer, const Type &To);
  Value construct(const Type *Class, llvm::ArrayRef<Value> Arguments);
  Value defaultObject(const Type &Class);
  void initialize(const Value &Object, const Type &Class,
                  llvm::ArrayRef<Value> Arguments);
  /// A reference to a new variable of the type \p Declared, or to \p First
  /// itself.
  Value bind(const Node &Declared, const Value &First);
  Value field(const Value &Object, Symbol Name);
  void initializeField(const Value &Object, Symbol Name, const Value &First);
  bool isList(const Value &Loaded) {
    return Loaded.is(Value::Kind::Object) && layoutOf(*Loaded.Of).IsList;
  }

  // Overloads.cpp
  Overloads &globalsNamed(Symbol Name);
  Overloads &membersNamed(const Type &Class, Symbol Name);
  /// Makes \p Prepared the frame of the one that fits best, if any does.
  bool choose(Overloads &Among, llvm::ArrayRef<const Type *> Explicit,
              llvm::ArrayRef<Value> Arguments, Frame &Prepared,
              Definition::Kind Wanted = Definition::Kind::Function);
  Choice rank(const Overloads &Among, llvm::ArrayRef<const Type *> Explicit,
              llvm::ArrayRef<Value> Arguments, Definition::Kind Wanted);
  /// A reference out of bounds does no harm by being passed.
  Value loadForType(const Value &Argument);
  bool isForOtherDevice(const Node &Parameter, const Value &Argument);
  std::optional<int> deduce(const Node &Function,
                            llvm::ArrayRef<const Type *> Explicit,
                            llvm::ArrayRef<Value> Arguments, bool HasRivals);

  // Calls.cpp
  Value evaluateCall(const Node &Call);
  Values argumentsOf(llvm::ArrayRef<Node> Written);
  Value callNamed(const Node &Name, llvm::ArrayRef<const Type *> Explicit,
                  llvm::ArrayRef<Value> Arguments);
  Value callValue(const Value &Callee, llvm::ArrayRef<Value> Arguments);
  /// Missing if the class has no such method.
  Value callMember(const Type &Class, const Value &Self, Symbol Name,
                   llvm::ArrayRef<const Type *> Explicit,
                   llvm::ArrayRef<Value> Arguments) {
    return callMember(membersNamed(Class, Name), Self, Name, Explicit,
                      Arguments);
  }
  Value callMember(Overloads &Among, const Value &Self, Symbol Name,
                   llvm::ArrayRef<const Type *> Explicit,
                   llvm::ArrayRef<Value> Arguments);
  /// Through a pointer to a base, the base's methods are meant.
  const Type &seenAs(const Value &Object, const Value &Loaded);
  Value callMethod(const Value &Object, Symbol Name,
                   llvm::ArrayRef<const Type *> Explicit,
                   llvm::ArrayRef<Value> Arguments);
  Value enter(Frame &Prepared, llvm::ArrayRef<Value> Arguments);
  Value callForeign(llvm::ArrayRef<Value> Arguments);
  Value callUnknown(Symbol Name, llvm::ArrayRef<Value> Arguments);

  // Intrinsics.cpp
  std::optional<Value> intrinsic(Symbol Name,
                                 llvm::ArrayRef<const Type *> Explicit,
                                 llvm::ArrayRef<Value> Arguments);
  std::optional<Value> listMethod(const Value &List, Symbol Name,
                                  llvm::ArrayRef<Value> Arguments);
  Value productOf(const Value &Shape);
  int64_t bytesOf(const Type *Of);

  // Expressions.cpp
  Value evaluate(const Node &Written) {
    if (Written.is(Op::Local) && !Stopped && !Run.IsLarge &&
        static_cast<size_t>(Written.Number) < Current->Slots.size()) {
      ++Result.Steps;
      Current->Now = &Written;
      return Current->Slots[Written.Number];
    }
    return Run.IsLarge ? evaluateWide(Written) : evaluateBare(Written);
  }
  Value evaluateWide(const Node &Written);
  Value evaluateBare(const Node &Written);
  Value evaluateRare(const Node &Written);
  Value evaluateLiteral(const Node &Written);
  Value evaluateMember(const Node &Written);
  Value evaluatePair(const Node &Written);
  Value evaluateDereference(const Node &Written);
  Value evaluateName(const Node &Written);
  Value evaluateLogic(const Node &Written);
  Value evaluateChoice(const Node &Written);
  Value evaluateGap(const Node &Written);
  Value evaluateAddress(const Node &Written);
  Value update(const Node &Written);
  Value subscript(const Node &Written, const Value &Container,
                  const Value &Index);
  Value dereference(const Value &Any);
  Value callable(const Node &Code);
  /// An Integer that is 0 or 1, if it is known.
  Value truthOf(const Value &Any);

  // Arithmetic.cpp
  Value binary(const Node &Written, const Value &Left, const Value &Right);
  Value binaryWithCare(const Node &Written, const Value &Left,
                       const Value &Right);
  Value onNumbers(Operator Which, const Value &Left, const Value &Right);
  Value onPointers(Operator Which, const Value &Left, const Value &Right);
  Value onObjects(const Node &Written, const Value &Left, const Value &Right);
  /// At least one side is a map of Eigen's.
  Value onViews(const Value &Left, const Value &Right);
  Value decayed(const Value &Loaded);
  bool isWaived(const Node &Written) const;
  void noteComparison(const Node &Written, const Value &Left,
                      const Value &Right);

  // Statements.cpp
  Flow execute(const Node &Statement);
  Flow executeAll(llvm::ArrayRef<Node> Statements);
  /// \p Head is the first `if` of its chain.
  Flow executeIf(const Node &Statement, const Node &Head);
  Flow executeSwitch(const Node &Statement);
  /// \p GoesOn is asked before each round.
  Flow repeat(llvm::function_ref<Value()> GoesOn, const Node &Body,
              const Node *Step);
  Flow executeLoop(const Node &Statement);
  void declare(const Node &Statement);
  void executeForEffect(const Node &Statement);
  Flow executeForEach(const Node &Statement);
  void executeReturn(const Node &Statement);
  /// Runs \p Work as code that may or may not run.
  void perhaps(llvm::function_ref<Flow()> Work);
  /// At the end of what a jump of the kind \p Reach leaves.
  void rejoin(Flow Reach, unsigned OldFloor);

  /// Its first slab holds most runs, and is kept for the next.
  llvm::BumpPtrAllocatorImpl<llvm::MallocAllocator, 1 << 20> Arena;
  llvm::SpecificBumpPtrAllocator<Frame> Captures;
  Setting Run;
  Definition EntryPoint;
  Frame Root;
  Frame *Current = &Root;
  unsigned Depth = 0;
  unsigned NextAge = 1;
  /// It is not known whether the code runs that writes to blocks older than
  /// this.
  unsigned Floor = 0;
  bool IsOwnStage = false;
  /// The last subscript that gave a reference out of bounds, which does no harm
  /// until it is used.
  struct {
    const Block *Held = nullptr;
    int64_t Index = 0;
    std::vector<Place> Way;
    bool IsLiteral = false;
  } Stray;
  unsigned LastStep = MostSteps;
  /// Empty on the host. In device code, the four variables that place the
  /// thread.
  Values Thread;
  /// How many known values have become unknown.
  unsigned Losses = 0;
  unsigned LossesAtBadAccess = 0;
  /// A misread value has been stored, divided by, or used to find memory.
  bool UsedMisread = false;
  bool TestedMisread = false;
  bool Stopped = false;
  /// Sight was lost after a misread. All that still counts is a check that is
  /// sure to refuse the input.
  bool AwaitsRefusal = false;
  /// The parameters that code which could not be followed may have tested.
  ParameterSet Doubted = 0;
  /// The innermost condition is another library's result, such as a status.
  bool TestsForeign = false;
  /// The nodes that last gave a number of more than 31 bits.
  struct WideNumber {
    const Frame *In;
    const Node *Written;
    int64_t Number;
  };
  std::vector<WideNumber> WideNumbers;
  Outcome Result;
  llvm::DenseMap<const Node *, unsigned> ComparisonAt;
  llvm::SmallPtrSet<const Node *, 32> Branches;
  /// The bodies of the loops that this run has cut short.
  llvm::SmallPtrSet<const Node *, 8> CutLoops;
  /// The first new object of each of the library's classes, as it was then.
  llvm::DenseMap<const Type *, Value> Blanks;
  llvm::DenseMap<const Node *, const Type *> FixedTypes;
  /// By a class or a file, and a name.
  llvm::DenseMap<std::pair<const void *, const void *>,
                 std::unique_ptr<Overloads>>
      KnownOverloads;
  /// How often `report` has been called, in all runs.
  unsigned Reports = 0;
};

} // namespace paddle_tidy::model

#endif

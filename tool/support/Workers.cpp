#include "tool/support/Workers.h"

#include "tool/support/Encoding.h"
#include "tool/support/Errors.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/MemoryBuffer.h"
#include <atomic>
#include <csignal>
#include <fcntl.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace paddle_tidy {

/// Each process owns one slot and lends it to its first running child, so a
/// process that dies can never leave the others waiting.
struct Workers::Shared {
  std::atomic<int> SpareSlots;
  std::atomic<size_t> Submitted;
};

void preferHugePages() {
  // The reserve costs no memory, but counts against these limits.
  for (const auto Resource : {RLIMIT_AS, RLIMIT_DATA})
    if (rlimit Limit{};
        getrlimit(Resource, &Limit) == 0 && Limit.rlim_cur != RLIM_INFINITY)
      return;
  constexpr int Reserve = 768 << 20;
  constexpr int LargestFromHeap = 32 << 20;
  mallopt(M_MMAP_THRESHOLD, LargestFromHeap);
  mallopt(M_TRIM_THRESHOLD, 2 * Reserve);
  mallopt(M_TOP_PAD, Reserve);
  char *const Begin = static_cast<char *>(sbrk(0));
  // A request that the heap cannot meet makes it grow by the reserve.
  void *volatile Probe = malloc(LargestFromHeap / 2);
  free(Probe);
  const size_t Page = getpagesize();
  char *const Aligned = Begin - (reinterpret_cast<uintptr_t>(Begin) % Page);
  madvise(Aligned, static_cast<char *>(sbrk(0)) - Aligned, MADV_HUGEPAGE);
}

llvm::Expected<std::unique_ptr<Workers>> Workers::create(unsigned Count,
                                                         unsigned Seconds) {
  void *Memory = mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  const int Log = memfd_create("results", MFD_CLOEXEC);
  if (Memory == MAP_FAILED || Log < 0 || fcntl(Log, F_SETFL, O_APPEND) != 0)
    return failure("cannot set up workers: " + llvm::sys::StrError());
  std::signal(SIGCHLD, SIG_DFL);
  auto *State = new (Memory) Shared{{static_cast<int>(Count) - 1}, {0}};
  return std::unique_ptr<Workers>(new Workers(State, Log, Seconds));
}

Workers::~Workers() {
  munmap(State, sizeof(Shared));
  close(Log);
}

bool Workers::takeSlot() {
  int Spare = State->SpareSlots;
  while (Spare > 0)
    if (State->SpareSlots.compare_exchange_weak(Spare, Spare - 1))
      return true;
  return false;
}

void Workers::becomeWorker(pid_t Parent) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != Parent)
    _exit(1);
  const rlimit NoCore{0, 0};
  setrlimit(RLIMIT_CORE, &NoCore);
  startDeadline();
}

void Workers::startDeadline() {
  // By the clock, as a parse can also wait forever: on a pipe, or a network.
  sigevent Kill{};
  Kill.sigev_notify = SIGEV_SIGNAL;
  Kill.sigev_signo = SIGKILL;
  const itimerspec Limit{{0, 0}, {Seconds, 0}};
  if (timer_create(CLOCK_MONOTONIC, &Kill, &Deadline.emplace()) == 0)
    timer_settime(*Deadline, 0, &Limit, nullptr);
}

std::optional<size_t> Workers::branch(size_t Count,
                                      llvm::function_ref<void()> OnTick) {
  sigset_t ChildEnded;
  sigemptyset(&ChildEnded);
  sigaddset(&ChildEnded, SIGCHLD);
  sigprocmask(SIG_BLOCK, &ChildEnded, nullptr);
  const bool IsWorker = Deadline.has_value();
  if (IsWorker)
    timer_delete(*std::exchange(Deadline, std::nullopt));
  const pid_t Self = getpid();
  size_t Next = 0;
  size_t Running = 0;
  while (Next < Count || Running > 0) {
    // A worker would have nothing left to do but wait.
    if (IsWorker && Running == 0 && Next + 1 == Count) {
      startDeadline();
      return Next;
    }
    if (Next < Count && (Running == 0 || takeSlot())) {
      const pid_t Child = fork();
      if (Child == 0) {
        becomeWorker(Self);
        return Next;
      }
      // Without a process the task has no result, which the caller reports.
      if (Child < 0 && Running > 0)
        ++State->SpareSlots;
      Running += Child > 0;
      ++Next;
      continue;
    }
    const bool Polls = Next < Count || OnTick;
    if (waitpid(-1, nullptr, Polls ? WNOHANG : 0) > 0) {
      if (--Running > 0)
        ++State->SpareSlots;
    } else if (Polls) {
      const timespec Pause{0, 10'000'000};
      sigtimedwait(&ChildEnded, nullptr, &Pause);
      if (OnTick)
        OnTick();
    }
  }
  return std::nullopt;
}

void Workers::submit(size_t Id, llvm::StringRef Result) {
  Encoder Record;
  Record.number(Id);
  Record.text(Result);
  // One write, so that records never interleave.
  if (write(Log, Record.Bytes.data(), Record.Bytes.size()) > 0 &&
      !Result.empty())
    ++State->Submitted;
}

size_t Workers::submitted() const { return State->Submitted; }

std::map<size_t, std::string> Workers::collect() {
  std::map<size_t, std::string> Results;
  const auto Bytes =
      llvm::MemoryBuffer::getOpenFile(Log, "results", -1, false, true);
  if (!Bytes)
    return Results;
  for (Decoder Records((*Bytes)->getBuffer()); !Records.atEnd();) {
    const size_t Id = Records.number();
    const llvm::StringRef Result = Records.text();
    if (!Records.failed())
      Results[Id] = Result;
  }
  return Results;
}

} // namespace paddle_tidy

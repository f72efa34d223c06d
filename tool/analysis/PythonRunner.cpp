#include "tool/analysis/PythonRunner.h"

#include "tool/analysis/PythonClaims.h"
#include "tool/support/Encoding.h"
#include "tool/support/Errors.h"
#include "tool/support/Escapes.h"
#include "tool/support/Paths.h"
#include "tool/support/ProgressBar.h"
#include "tool/support/Resources.h"
#include "tool/support/Workers.h"
#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace paddle_tidy {

llvm::Expected<PythonRunner> PythonRunner::find() {
  PythonRunner Runner;
  Runner.Interpreter = pythonCommand();
  // Python inherits the file, under a number that is none of its three streams.
  static const int Archive = [] {
    const int Written = memfd_create("checks", MFD_CLOEXEC);

    llvm::raw_fd_ostream File(Written, /*shouldClose=*/true);
    File << resource("checks.pyz");
    return fcntl(Written, F_DUPFD, STDERR_FILENO + 1);
  }();
  Runner.Package = "/proc/self/fd/" + std::to_string(Archive);
  // The gate and the rounds of a fix come here more than once.
  static std::string KnownIdentity;
  Runner.Identity = KnownIdentity;
  if (!KnownIdentity.empty())
    return Runner;
  // Asked nothing, the package names the version of Python.
  llvm::Expected<ProcessResult> Greeting = Runner.run("");
  if (!Greeting)
    return Greeting.takeError();
  if (Greeting->Status != 0 ||
      !StringRef(Greeting->Output).starts_with("Python "))
    return failure(Runner.Interpreter + " does not run the checks: " +
                   plain(StringRef(Greeting->Errors).trim().take_back(400)));
  Runner.Identity = KnownIdentity = Greeting->Output;
  return Runner;
}

llvm::Expected<ProcessResult> PythonRunner::run(StringRef Input) const {
  // -I and -S keep every module of the user's out of reach.
  return runProcess(
      {{Interpreter, "-I", "-S", Package}, workingDirectory(), Input});
}

static bool isReview(StringRef Question) {
  return Decoder(Question).number() ==
         static_cast<unsigned>(PythonTopic::Review);
}

llvm::Error PythonRunner::askInBatches(
    llvm::ArrayRef<Batch> Batches, llvm::ArrayRef<StringRef> Questions,
    const Request &Asked, std::vector<std::string> &Replies) const {
  std::unique_ptr<Workers> Pool;
  if (llvm::Error Wrong =
          Workers::create(Asked.Jobs, Asked.Timeout).moveInto(Pool))
    return Wrong;
  ProgressBar Progress(Questions.size());
  const auto Tick = [&] { Progress.show(Pool->submitted()); };
  if (const std::optional<size_t> Index = Pool->branch(
          Batches.size(),
          Progress.isVisible() ? llvm::function_ref<void()>(Tick) : nullptr)) {
    Encoder Out;
    for (const size_t Id : Batches[*Index])
      Out.text(Questions[Id]);
    const std::string Output = llvm::expectedToOptional(run(Out.Bytes))
                                   .value_or(ProcessResult())
                                   .Output;
    Decoder In(Output);
    for (const size_t Id : Batches[*Index])
      if (const StringRef Reply = In.text(); !In.failed())
        Pool->submit(Id, isReview(Questions[Id])
                             ? judgeClaims(Questions[Id], Reply)
                             : Reply.str());
    _exit(0);
  }
  for (auto &[Id, Reply] : Pool->collect())
    Replies[Id] = std::move(Reply);
  return llvm::Error::success();
}

llvm::Expected<std::vector<std::string>>
PythonRunner::askPython(llvm::ArrayRef<StringRef> Questions,
                        const Request &Asked) const {
  // Python takes as long to start as to read a few hundred kilobytes.
  constexpr size_t SmallestBatch = 256 << 10;
  constexpr size_t LargestBatch = 4 << 20;
  size_t Total = 0;
  for (const StringRef Question : Questions)
    Total += Question.size();
  const size_t Full =
      std::clamp(Total / Asked.Jobs / 2, SmallestBatch, LargestBatch);
  std::vector<Batch> Batches;
  size_t Filled = Full;
  for (const auto [Id, Question] : llvm::enumerate(Questions)) {
    if (Filled >= Full) {
      Batches.emplace_back();
      Filled = 0;
    }
    Batches.back().push_back(Id);
    Filled += Question.size();
  }
  std::vector<std::string> Replies(Questions.size());
  if (llvm::Error Wrong = askInBatches(Batches, Questions, Asked, Replies))
    return Wrong;
  // One file may have taken the rest of its batch along.
  std::vector<Batch> Singles;
  for (const Batch &Each : Batches)
    for (const size_t Id : Each)
      if (Replies[Id].empty() && Each.size() > 1)
        Singles.push_back({Id});
  if (llvm::Error Wrong = askInBatches(Singles, Questions, Asked, Replies))
    return Wrong;
  return Replies;
}

llvm::Expected<PythonRunner::Answers>
PythonRunner::ask(llvm::ArrayRef<StringRef> Questions, const Request &Asked,
                  ResultCache *Cache) const {
  const auto KeyOf = [&](StringRef Question) {
    return Cache->keyFor(Identity + digestOf(Question));
  };
  std::vector<std::string> Replies(Questions.size());
  std::vector<std::string *> Missing;
  std::vector<StringRef> Open;
  for (auto [Question, Reply] : llvm::zip(Questions, Replies)) {
    if (Cache)
      Reply = Cache->load(KeyOf(Question)).value_or(SharedText()).str();
    if (Reply.empty()) {
      Missing.push_back(&Reply);
      Open.push_back(Question);
    }
  }
  llvm::Expected<std::vector<std::string>> Fresh = askPython(Open, Asked);
  if (!Fresh)
    return Fresh.takeError();
  for (auto [Question, Slot, Reply] : llvm::zip(Open, Missing, *Fresh)) {
    if (Cache && !Reply.empty())
      Cache->store(KeyOf(Question), Reply);
    *Slot = std::move(Reply);
  }
  return Answers{std::move(Replies), Open.size()};
}

} // namespace paddle_tidy

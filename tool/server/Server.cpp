#include "tool/server/Server.h"

#if __has_include("llvm/Support/LSP/Transport.h")

#include "matchers/syntax/FileKinds.h"
#include "tool/analysis/Selection.h"
#include "tool/server/Diagnosis.h"
#include "tool/server/Errand.h"
#include "llvm/Support/LSP/Transport.h"

namespace paddle_tidy::server {

namespace lsp = llvm::lsp;
using llvm::json::Array;
using llvm::json::Object;
using Reply = lsp::Callback<llvm::json::Value>;

static bool isWanted(const llvm::json::Value &Action,
                     const lsp::CodeActionParams &Asked) {
  const Object &Fields = *Action.getAsObject();
  const StringRef Kind = Fields.getString("kind").value_or("");
  const std::vector<std::string> &Only = Asked.context.only;
  if (!Only.empty() && llvm::none_of(Only, [&](StringRef Each) {
        return Kind.starts_with(Each);
      }))
    return false;
  const Array *Mended = Fields.getArray("diagnostics");
  lsp::Range Place;
  llvm::json::Path::Root Root;
  return !Mended ||
         (fromJSON(*Mended->front().getAsObject()->get("range"), Place, Root) &&
          Place.start.line <= Asked.range.end.line &&
          Asked.range.start.line <= Place.end.line);
}

namespace {

/// Does the pending work while the editor is silent.
class IdleInput : public lsp::JSONTransportInput {
public:
  bool hasError() const override { return Stdin.hasError(); }
  bool isEndOfInput() const override { return Stdin.isEndOfInput(); }
  llvm::LogicalResult readDelimitedMessage(std::string &Json) override {
    return readStandardMessage(Json);
  }
  llvm::LogicalResult readStandardMessage(std::string &Json) override {
    WhileIdle();
    return Stdin.readStandardMessage(Json);
  }

  std::function<void()> WhileIdle;

private:
  lsp::JSONTransportInputOverFile Stdin{stdin};
};

class Server {
public:
  Server(const Request &Asked, lsp::JSONTransport &Editor)
      : Asked(Asked), Editor(Editor) {}

  void initialize(const lsp::NoParams & /*Given*/, Reply Answer) {
    // The editor sends the whole text with each change.
    Object Sync{{"openClose", true}, {"change", 1}, {"save", true}};
    Object Actions{
        {"codeActionKinds", Array{"quickfix", "source.fixAll.paddle-tidy"}}};
    Answer(Object{
        {"serverInfo",
         Object{{"name", "paddle-tidy"}, {"version", PADDLE_TIDY_VERSION}}},
        {"capabilities", Object{{"textDocumentSync", std::move(Sync)},
                                {"codeActionProvider", std::move(Actions)}}}});
  }

  void shutDown(const lsp::NoParams & /*Given*/, Reply Answer) {
    Running.reset();
    Buffers.clear();
    IsShutDown = true;
    Answer(nullptr);
  }

  void open(const lsp::DidOpenTextDocumentParams &Given) {
    update(Given.textDocument.uri, Given.textDocument.version,
           Given.textDocument.text);
  }

  void change(const lsp::DidChangeTextDocumentParams &Given) {
    if (!Given.contentChanges.empty())
      update(Given.textDocument.uri, Given.textDocument.version,
             Given.contentChanges.back().text);
  }

  /// A header or the settings may have changed for the other buffers.
  void save(const lsp::DidCloseTextDocumentParams & /*Given*/) {
    Running.reset();
    for (Buffer &Each : Buffers) {
      Each.Reached = std::min(Each.Reached, Stage::Messages);
      Each.Actions.reset();
    }
  }

  void close(const lsp::DidCloseTextDocumentParams &Given) {
    drop(Given.textDocument.uri);
    publish({Given.textDocument.uri.uri().str(), "", 0}, {});
  }

  void offerActions(const lsp::CodeActionParams &Given, Reply Answer) {
    const auto Found = find(Given.textDocument.uri);
    if (Found == Buffers.end())
      return Answer(Array());
    if (!Found->Actions) {
      const ModelUse Use = Found->Reached == Stage::Operators
                               ? ModelUse::Everything
                               : ModelUse::Nothing;
      Errand::Result All = start(actionsFor, *Found, Use)->result();
      if (!All)
        return Answer(All.takeError());
      Found->Actions = std::move(*All);
    }
    Answer(Array(llvm::make_filter_range(
        Found->Actions.value_or(Array()),
        [&](const llvm::json::Value &Each) { return isWanted(Each, Given); })));
  }

  /// Returns when there is no work left, or the editor speaks.
  void work() {
    while (Buffer *Next = mostUrgent()) {
      const bool IsFirst = Next->Reached == Stage::None;
      if (!Running)
        Running = start(diagnose, *Next,
                        IsFirst ? ModelUse::Nothing : ModelUse::Everything);
      if (!Running->endsBeforeInput())
        return;
      Errand::Result Found = std::exchange(Running, nullptr)->result();
      Next->Reached = IsFirst && Found ? Stage::Messages : Stage::Operators;
      Next->Actions.reset();
      if (Found)
        publish(*Next, std::move(*Found));
      else
        complain(*Next, Found.takeError());
    }
  }

  bool IsShutDown = false;

private:
  /// The search of operators is slow, so the other findings do not wait for it.
  enum class Stage : std::uint8_t { None, Messages, Operators };

  struct Buffer {
    std::string Uri;
    std::string Path;
    int64_t Version;
    Stage Reached = Stage::None;
    std::optional<Array> Actions{};
  };

  std::vector<Buffer>::iterator find(const lsp::URIForFile &Uri) {
    return llvm::find_if(
        Buffers, [&](const Buffer &Each) { return Each.Uri == Uri.uri(); });
  }

  void drop(const lsp::URIForFile &Uri) {
    Running.reset();
    if (const auto Old = find(Uri); Old != Buffers.end()) {
      Texts.erase(Old->Path);
      Buffers.erase(Old);
    }
  }

  void update(const lsp::URIForFile &Uri, int64_t Version, StringRef Text) {
    drop(Uri);
    const std::string Path = resolvedPath(Uri.file());
    if (!isSource(Path))
      return;
    Texts[Path] = Text;
    Buffers.insert(Buffers.begin(), {Uri.uri().str(), Path, Version});
  }

  Buffer *mostUrgent() {
    const auto Found =
        llvm::min_element(Buffers, [](const Buffer &Left, const Buffer &Right) {
          return Left.Reached < Right.Reached;
        });
    return Found == Buffers.end() || Found->Reached == Stage::Operators
               ? nullptr
               : &*Found;
  }

  std::unique_ptr<Errand> start(decltype(diagnose) Work, const Buffer &Open,
                                ModelUse Use) const {
    Request Own = Asked;
    Own.Model = Use;
    return std::make_unique<Errand>(
        [&] { return Work(Own, {Open.Uri, Open.Path, Texts}); });
  }

  void publish(const Buffer &Open, Array Diagnostics) {
    Object Notice{{"uri", Open.Uri}, {"diagnostics", std::move(Diagnostics)}};
    if (!Open.Path.empty())
      Notice["version"] = Open.Version;
    Editor.notify("textDocument/publishDiagnostics", std::move(Notice));
  }

  void complain(const Buffer &Open, llvm::Error Cause) {
    publish(Open, {});
    // Each key that is pressed would say it again.
    if (const std::string Text =
            "paddle-tidy: " + llvm::toString(std::move(Cause));
        std::exchange(LastComplaint, Text) != Text)
      Editor.notify("window/showMessage",
                    Object{{"type", 1}, {"message", Text}});
  }

  const Request &Asked;
  lsp::JSONTransport &Editor;
  /// The one that changed last comes first.
  std::vector<Buffer> Buffers;
  Overlay Texts;
  /// It is for the most urgent buffer.
  std::unique_ptr<Errand> Running;
  std::string LastComplaint;
};

} // namespace

ExitStatus serve(const Request &Asked) {
  // Otherwise a message could wait in the buffer, unseen by `poll`.
  std::setvbuf(stdin, nullptr, _IONBF, 0);
  auto Input = std::make_unique<IdleInput>();
  std::function<void()> &WhileIdle = Input->WhileIdle;
  lsp::JSONTransport Editor(std::move(Input), llvm::outs());
  Server State(Asked, Editor);
  WhileIdle = [&] { State.work(); };
  lsp::MessageHandler Handler(Editor);
  Handler.method("initialize", &State, &Server::initialize);
  Handler.method("shutdown", &State, &Server::shutDown);
  Handler.method("textDocument/codeAction", &State, &Server::offerActions);
  Handler.notification("textDocument/didOpen", &State, &Server::open);
  Handler.notification("textDocument/didChange", &State, &Server::change);
  Handler.notification("textDocument/didSave", &State, &Server::save);
  Handler.notification("textDocument/didClose", &State, &Server::close);
  if (llvm::Error Wrong = Editor.run(Handler)) {
    printError(failure("the editor's input ended without an exit: " +
                       llvm::toString(std::move(Wrong))));
    return Failed;
  }
  // The protocol asks for 1 after an exit with no shutdown.
  return State.IsShutDown ? Clean : FindingsRemain;
}

} // namespace paddle_tidy::server

#else

paddle_tidy::ExitStatus paddle_tidy::server::serve(const Request & /*Asked*/) {
  printError(failure("this build has no server, which needs LLVM 22"));
  return Failed;
}

#endif

//! What the window may ask for. `npm run types` writes the other end. None of these takes a path:
//! a project's name only picks among those that the library already knows.

use std::path::{Path, PathBuf};

use garim::base::{Error, IoContext, Kind, Language, Message, Result};
use garim::claude::permission::Forecast;
use garim::claude::sentence::Sentence;
use garim::desktop::approval::{ChangeRequest, Proposal};
use garim::desktop::claude_code::{ClaudeView, HookTrial, PermissionTrial};
use garim::desktop::copies::{CopyOffer, Way};
use garim::desktop::forecast::{self, Question};
use garim::desktop::guards::{self, RuleTrial};
use garim::desktop::lock;
use garim::desktop::old::{self, OldOutcome, OldStep};
use garim::desktop::overview::{Overview, Place};
use garim::desktop::people::ToForget;
use garim::desktop::routines::{self, Choice, RoutineChange};
use garim::desktop::what_if::{self, GuardForecast, Trial};
use garim::desktop::with_key::{self, Hint};
use garim::guard::policy::Rule;
use garim::install::projects;
use garim::mask::own::{self, Added};
use garim::mask::preview::Preview;
use garim::mask::word_list::WordList;
use garim::mask::{allow as allow_list, examples};
use garim::people::{Answer as PeopleFound, Warning as ForgetWarning};
use garim::settings::HookForm;
use garim::store::activity::{Entry, Filter};
use garim::store::vault::copies::SafeCopy;
use garim::store::{Config, List, OwnList, Setting, vault};
use garim::transfer::Offer as ImportOffer;
use tauri::ipc::{Invoke, InvokeBody, Request};
use tauri::{State, Window, command};
use tauri_plugin_dialog::DialogExt;

use crate::Garim;

pub fn handler() -> impl Fn(Invoke) -> bool {
    include!(concat!(env!("OUT_DIR"), "/handler.rs"))
}

#[command(async)]
fn overview(garim: State<Garim>) -> Overview {
    Overview::of(&garim.home)
}

#[command(async)]
fn propose(garim: State<Garim>, request: ChangeRequest) -> Result<Proposal> {
    let mut approval = lock(&garim.approval);
    approval.propose(&garim.home, &garim.program, &request)
}

#[command(async)]
fn approve(garim: State<Garim>, id: u32) -> Result<Option<Message>> {
    let mut approval = lock(&garim.approval);
    blocking(|| approval.approve(&garim.home, &garim.program, id))
}

#[command(async)]
fn set(garim: State<Garim>, setting: Setting) -> Result<()> {
    Config::choose(&garim.home, &setting)
}

/// Changes it if `wanted` is given, and returns what it is now.
#[command(async)]
fn starts_at_login(wanted: Option<bool>) -> Result<bool> {
    crate::login::starts(wanted).map_err(|error| Error::Reported(error.to_string()))
}

/// Fails for what could not go on the allow list at all.
#[command(async)]
fn is_public_domain(garim: State<Garim>, typed: String) -> Result<bool> {
    Ok(allow_list::check(&garim.store().config, &typed)?.is_public_domain())
}

/// Whether this is one whole value of that kind.
#[command]
fn is_one_of(kind: Kind, typed: &str) -> bool {
    allow_list::is_one_of(kind, typed)
}

#[command(async)]
fn reveal(garim: State<Garim>, tags: Vec<String>) -> Result<Vec<String>> {
    blocking(|| with_key::reveal(&garim.home, &garim.program, tags))
}

/// Lets the person pick the folder that a permission rule is about.
#[command(async)]
fn folder_to_name(window: Window) -> Result<Option<String>> {
    let Some(folder) = pick_folder(&window) else { return Ok(None) };
    projects::name(&folder).map(Some)
}

#[command(async)]
fn allow(garim: State<Garim>, list: List, typed: String) -> Result<bool> {
    allow_list::add(&garim.home, list, &typed)
}

#[command(async)]
fn disallow(garim: State<Garim>, typed: String) -> Result<bool> {
    allow_list::remove(&garim.home, &typed)
}

#[command(async)]
fn turn(garim: State<Garim>, kind: Kind, is_on: bool) -> Result<()> {
    Config::turn(&garim.home, kind, is_on)
}

#[command(async)]
fn hide(garim: State<Garim>, list: OwnList, all: Vec<String>) -> Result<Added> {
    own::add(&garim.home, list, &all)
}

#[command(async)]
fn words_in_a_file(request: Request) -> Result<WordList> {
    WordList::of_a_file(content(&request)?)
}

#[command(async)]
fn words_in(text: String) -> Result<WordList> {
    Ok(WordList::of(&text))
}

#[command]
fn pattern_like(typed: &str) -> Result<String> {
    examples::pattern_like(typed)
}

/// Each of these patterns that can be said in words, with those words.
#[command]
fn patterns_in_words(patterns: Vec<String>) -> Vec<(String, Message)> {
    let said = |pattern: String| Some((pattern.clone(), examples::in_words(&pattern)?));
    patterns.into_iter().filter_map(said).collect()
}

#[command(async)]
fn unhide(garim: State<Garim>, list: OwnList, all: Vec<String>) -> Result<bool> {
    own::remove(&garim.home, list, &all)
}

#[command(async)]
fn try_own(
    garim: State<Garim>,
    list: OwnList,
    all: Vec<String>,
    sample: String,
) -> Result<Preview> {
    garim::mask::preview::of_own(&garim.store(), list, all, &sample)
}

#[command(async)]
fn activity(garim: State<Garim>, filter: Filter, limit: u32) -> Result<Vec<Entry>> {
    blocking(|| garim::desktop::activity::page(&garim.store(), &garim.program, &filter, limit))
}

#[command(async)]
fn tags_of(garim: State<Garim>, id: i64) -> Result<Vec<String>> {
    garim::store::activity::tags_of(&garim.store(), id)
}

#[command(async)]
fn hints(garim: State<Garim>, tags: Vec<String>) -> Result<Vec<Hint>> {
    blocking(|| with_key::hints(&garim.home, &garim.program, tags))
}

#[command(async)]
fn allow_tag(garim: State<Garim>, tag: String, list: Option<List>) -> Result<()> {
    blocking(|| with_key::allow(&garim.home, &garim.program, tag, list))
}

#[command(async)]
fn unlock(garim: State<Garim>) -> Result<()> {
    blocking(|| with_key::unlock(&garim.home, &garim.program))
}

/// The person picks the file in the system's own dialog. Returns the rows, or `None` if they cancel.
#[command(async)]
fn export(window: Window, garim: State<Garim>, filter: Filter) -> Result<Option<usize>> {
    let Some(path) = pick_new_file(&window, "garim-activity.csv") else { return Ok(None) };
    let filter =
        blocking(|| garim::desktop::activity::with_values(&garim.store(), &garim.program, &filter));
    garim::desktop::export::write(&garim.store(), &filter, &path).map(Some)
}

#[command(async)]
fn preview(garim: State<Garim>, request: Request) -> Result<Preview> {
    blocking(|| with_key::preview(&garim.home, &garim.program, content(&request)?))
}

#[command(async)]
fn try_pictures(garim: State<Garim>) -> Result<()> {
    blocking(|| garim::mask::ocr::scripts(&garim.home));
    Ok(())
}

#[command(async)]
fn make_copy(garim: State<Garim>, request: Request) -> Result<CopyOffer> {
    let upload = content(&request)?;
    blocking(|| garim.copy.make(&garim.store(), &garim.program, &garim.job, Way::Mask, upload))
}

#[command(async)]
fn restore_copy(garim: State<Garim>, request: Request) -> Result<CopyOffer> {
    let upload = content(&request)?;
    blocking(|| garim.copy.make(&garim.store(), &garim.program, &garim.job, Way::Restore, upload))
}

/// Returns `false` if the person cancels.
#[command(async)]
fn save_copy(window: Window, garim: State<Garim>) -> Result<bool> {
    garim.copy.save(&garim.store(), |name| pick_new_file(&window, name))
}

#[command(async)]
fn copies(garim: State<Garim>) -> Result<Vec<SafeCopy>> {
    vault::copies::all(&garim.store())
}

#[command(async)]
fn old_conversations(garim: State<Garim>, step: OldStep) -> Result<OldOutcome> {
    blocking(|| old::take(&garim.store(), &garim.program, &garim.job, step))
}

#[command(async)]
fn logged_projects(garim: State<Garim>) -> Result<Vec<(String, String)>> {
    blocking(|| garim::desktop::activity::projects(&garim.store(), &garim.program))
}

/// Opens it for printing, once it is saved. Returns `false` if the person cancels.
#[command(async)]
fn report(window: Window, garim: State<Garim>, filter: Filter, language: Language) -> Result<bool> {
    let page = garim::desktop::report::page(&garim.store(), &filter, language)?;
    save_and_open(&window, "garim-report.html", &page)
}

#[command(async)]
fn find_person(garim: State<Garim>, typed: String) -> Result<PeopleFound> {
    blocking(|| garim.desk().find(typed))
}

/// Opens it for printing, once it is saved. Returns `false` if the person cancels.
#[command(async)]
fn save_answer(
    window: Window,
    garim: State<Garim>,
    tag: String,
    language: Language,
) -> Result<bool> {
    let page = blocking(|| garim.desk().answer_page(tag, language))?;
    save_and_open(&window, "garim-answer.html", &page)
}

#[command(async)]
fn plan_forgetting(
    window: Window,
    garim: State<Garim>,
    what: ToForget,
) -> Result<Option<ForgetWarning>> {
    blocking(|| garim.desk().plan_forgetting(what, || pick_file(&window)))
}

#[command(async)]
fn forget(garim: State<Garim>, cleans_history: bool) -> Result<Vec<Message>> {
    blocking(|| garim.desk().forget(cleans_history))
}

/// Returns `None` if the person cancels.
#[command(async)]
fn export_data(
    window: Window,
    garim: State<Garim>,
    project: Option<String>,
    passphrase: String,
) -> Result<Option<Message>> {
    let Some(path) = pick_new_file(&window, "export.garim") else { return Ok(None) };
    blocking(|| garim.desk().export(project.as_deref(), path, passphrase)).map(Some)
}

/// Returns the name of the file, or `None` if the person cancels.
#[command(async)]
fn choose_import(window: Window, garim: State<Garim>) -> Result<Option<String>> {
    Ok(pick_file(&window).map(|path| garim.desk().choose_import(path)))
}

#[command(async)]
fn plan_import(garim: State<Garim>, passphrase: String) -> Result<ImportOffer> {
    blocking(|| garim.desk().plan_import(passphrase))
}

#[command(async)]
fn import_data(garim: State<Garim>, passphrase: String) -> Result<Message> {
    blocking(|| garim.desk().import(passphrase))
}

/// How far the long work under way has come, in percent.
#[command]
fn progress(garim: State<Garim>) -> usize {
    garim.job.percent()
}

#[command(async)]
fn cancel(garim: State<Garim>) -> Result<()> {
    garim.job.cancel();
    Ok(())
}

/// Without minutes, ends the pause.
#[command(async)]
pub fn pause(garim: State<Garim>, minutes: Option<u16>) -> Result<()> {
    use garim::store::pause::{end, parse_duration, start};
    match minutes {
        Some(minutes) => start(&garim.store(), parse_duration(&minutes.to_string())?).map(drop),
        None => end(&garim.store()).map(drop),
    }
}

#[command(async)]
fn show(garim: State<Garim>, place: Place) -> Result<()> {
    let address = place.address(&garim.home)?;
    open::that_detached(&address).at(&address)
}

#[command(async)]
fn try_policy_rule(
    garim: State<Garim>,
    index: Option<usize>,
    matcher: String,
    rule: Rule,
) -> Result<RuleTrial> {
    guards::try_rule(&garim.store(), index, &matcher, rule)
}

#[command(async)]
fn known_tools(garim: State<Garim>) -> Vec<String> {
    garim::desktop::known_tools::all(&garim.store())
}

#[command(async)]
fn what_if(garim: State<Garim>, trial: Trial) -> Result<Vec<GuardForecast>> {
    blocking(|| what_if::what_if(&garim.store(), &trial, None))
}

#[command(async)]
fn add_project(window: Window, garim: State<Garim>) -> Result<()> {
    let Some(folder) = pick_folder(&window) else { return Ok(()) };
    routines::add(&garim.home, &folder)
}

#[command(async)]
fn change_routine(
    window: Window,
    garim: State<Garim>,
    project: String,
    change: RoutineChange,
) -> Result<()> {
    let choose = |folder: &Path, choice: Choice| {
        let dialog = window.dialog().file().set_parent(&window).set_directory(folder);
        let chosen = match choice {
            Choice::SeveralFiles => dialog.blocking_pick_files().unwrap_or_default(),
            Choice::OneFile => Vec::from_iter(dialog.blocking_pick_file()),
        };
        chosen.into_iter().filter_map(|chosen| chosen.into_path().ok()).collect()
    };
    blocking(|| routines::change(&garim.home, &project, change, choose))
}

#[command(async)]
fn claude_code(garim: State<Garim>, project: Option<String>) -> Result<ClaudeView> {
    garim::desktop::claude_code::view(&garim.store(), project.as_deref())
}

#[command(async)]
fn pick_project(window: Window, garim: State<Garim>) -> Result<Option<String>> {
    let Some(folder) = pick_folder(&window) else { return Ok(None) };
    projects::add(&garim.home, &folder).map(Some)
}

#[command(async)]
fn try_rule(garim: State<Garim>, sentence: Sentence) -> Result<PermissionTrial, Message> {
    garim::desktop::claude_code::try_rule(&garim.store(), sentence)
}

#[command(async)]
fn try_hook(garim: State<Garim>, form: HookForm) -> HookTrial {
    garim::desktop::claude_code::try_hook(&garim.store(), &form)
}

#[command(async)]
fn foresee(garim: State<Garim>, project: Option<String>, question: Question) -> Result<Forecast> {
    let store = garim.store();
    blocking(|| {
        let project = projects::chosen(&store, project.as_deref())?;
        forecast::foresee(&store, project.as_deref(), &question)
    })
}

fn content<'a>(request: &'a Request) -> Result<&'a [u8]> {
    let InvokeBody::Raw(content) = request.body() else { return Err(Error::UnreadableEvent) };
    Ok(content)
}

fn pick_new_file(window: &Window, name: &str) -> Option<PathBuf> {
    let ending = name.rsplit('.').next().unwrap_or_default();
    let dialog =
        window.dialog().file().set_parent(window).add_filter(ending.to_uppercase(), &[ending]);
    blocking(|| dialog.set_file_name(name).blocking_save_file())?.into_path().ok()
}

fn save_and_open(window: &Window, name: &str, page: &str) -> Result<bool> {
    let Some(path) = pick_new_file(window, name) else { return Ok(false) };
    garim::store::files::write(&path, page.as_bytes())?;
    let _ = open::that_detached(&path);
    Ok(true)
}

fn pick_file(window: &Window) -> Option<PathBuf> {
    blocking(|| window.dialog().file().set_parent(window).blocking_pick_file())?.into_path().ok()
}

fn pick_folder(window: &Window) -> Option<PathBuf> {
    blocking(|| window.dialog().file().set_parent(window).blocking_pick_folder())?.into_path().ok()
}

/// For work that may wait on the keychain or the person, while other commands go on.
fn blocking<T>(work: impl FnOnce() -> T) -> T {
    tokio::task::block_in_place(work)
}

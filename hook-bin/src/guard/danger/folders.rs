//! The folders that nobody means to lose. Paths are as [`Places::resolve`] gives them.

use crate::base::is_among;
use crate::base::place::{Places, is_within};

const SYSTEM_FOLDERS: &[&str] = &[
    "applications",
    "bin",
    "boot",
    "dev",
    "etc",
    "home",
    "lib",
    "lib64",
    "library",
    "mnt",
    "opt",
    "program files",
    "program files (x86)",
    "root",
    "sbin",
    "system",
    "users",
    "usr",
    "var",
    "volumes",
    "windows",
];
const PERSONAL: &str = ".config .gnupg .local .ssh appdata desktop documents downloads library pictures 문서 사진 文件 桌面 圖片 文档";
/// How the names of synced folders start. A company's name may follow.
const SYNCED: [&str; 9] = [
    "onedrive",
    "dropbox",
    "google drive",
    "googledrive",
    "icloud",
    "my drive",
    "내 드라이브",
    "我的雲端硬碟",
    "mybox",
];
/// These folders lie on the way to a synced one.
const HOLDERS: [&str; 5] =
    ["mobile documents", "com~apple~clouddocs", "cloudstorage", "바탕 화면", "box"];

fn past_the_drive(path: &str) -> Vec<&str> {
    match &Vec::from_iter(path.split('/').skip(1))[..] {
        ["mnt", drive, rest @ ..] | [drive, rest @ ..] if drive.len() == 1 => rest.to_vec(),
        all => all.to_vec(),
    }
}

/// A home or a system folder.
pub fn is_vital(path: &str, places: &Places) -> bool {
    if is_within(&places.home, path) {
        return true;
    }
    match past_the_drive(path)[..] {
        [] | ["home" | "users", _] => true,
        [folder] => SYSTEM_FOLDERS.contains(&folder),
        _ => false,
    }
}

/// Documents or the like, wherever it is kept, or all that a service keeps.
pub fn is_personal(path: &str, places: &Places) -> bool {
    let parts = past_the_drive(path);
    let is_synced = |name: &str| SYNCED.iter().any(|start| name.starts_with(start));
    let in_a_home = match &parts[..] {
        _ if is_within(path, &places.home) => {
            Vec::from_iter(path[places.home.len()..].split('/').skip(1))
        }
        ["home" | "users", _, rest @ ..] => rest.to_vec(),
        [first, ..] if is_synced(first) => parts.clone(),
        _ => return false,
    };
    let is_app_data = matches!(in_a_home[..], ["appdata", "local" | "roaming"]);
    let is_well_known =
        |name: &&str| is_among(PERSONAL, name) || is_synced(name) || HOLDERS.contains(name);
    is_app_data || (!in_a_home.is_empty() && in_a_home.iter().all(is_well_known))
}

use std::hash::{DefaultHasher, Hash, Hasher};

use axum::{
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
};

pub async fn serve(uri: Uri, headers: HeaderMap) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let Some(mancala_web::File { bytes, mut media_type, lasting }) = mancala_web::file(path) else {
        return (StatusCode::NOT_FOUND, "There is no such page.\n").into_response();
    };

    if media_type.starts_with("text/") {
        media_type += "; charset=utf-8";
    }
    if lasting {
        let keep = [(header::CACHE_CONTROL, "max-age=31536000, immutable")];
        return (keep, [(header::CONTENT_TYPE, media_type)], bytes).into_response();
    }

    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    // Weak, because the compressed and the plain file share it.
    let etag = format!("W/\"{:x}\"", hasher.finish());
    let cached = headers.get(header::IF_NONE_MATCH).and_then(|tags| tags.to_str().ok());
    if cached.is_some_and(|tags| tags.contains(&etag)) {
        return (StatusCode::NOT_MODIFIED, [(header::ETAG, etag)]).into_response();
    }
    ([(header::ETAG, etag), (header::CONTENT_TYPE, media_type)], bytes).into_response()
}

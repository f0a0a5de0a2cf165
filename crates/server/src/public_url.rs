use std::{fmt, str::FromStr};

use axum::http::Uri;

/// The address at which others reach a server, such as `https://example.org/mancala`.
#[derive(Clone, Debug)]
pub struct PublicUrl {
    pub(crate) host: String,
    /// As a browser spells it in an `Origin` header.
    pub(crate) origin: String,
    path: String,
}

/// A text is not a web address.
#[derive(Clone, Debug, thiserror::Error)]
#[error("a public URL starts with http:// or https:// and a host, as in https://example.org")]
pub struct PublicUrlError;

impl FromStr for PublicUrl {
    type Err = PublicUrlError;

    fn from_str(text: &str) -> Result<PublicUrl, PublicUrlError> {
        let uri: Uri = text.trim().parse().map_err(|_| PublicUrlError)?;
        let (scheme, usual_port) = match uri.scheme_str() {
            Some("http") => ("http", 80),
            Some("https") => ("https", 443),
            _ => return Err(PublicUrlError),
        };
        let host = uri.host().filter(|host| !host.is_empty()).ok_or(PublicUrlError)?.to_lowercase();
        let origin = match uri.port_u16().filter(|&port| port != usual_port) {
            Some(port) => format!("{scheme}://{host}:{port}"),
            None => format!("{scheme}://{host}"),
        };
        Ok(PublicUrl { host, origin, path: uri.path().to_owned() })
    }
}

impl PublicUrl {
    /// The address of a page, from its path in the app.
    pub(crate) fn join(&self, page: &str) -> String {
        format!("{}{}/{page}", self.origin, self.path.trim_end_matches('/'))
    }
}

impl fmt::Display for PublicUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.origin, self.path)
    }
}

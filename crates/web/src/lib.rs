//! The files of the web app.

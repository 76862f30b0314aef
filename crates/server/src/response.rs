//! One type for the server's answers, whether they come from the site or from the relay.

use http_body_util::combinators::UnsyncBoxBody;
use http_body_util::{BodyExt, Empty, Full};
use hyper::StatusCode;
use hyper::body::Bytes;
use hyper::header::{CONTENT_TYPE, HeaderValue};
use tower::BoxError;

pub type Body = UnsyncBoxBody<Bytes, BoxError>;
pub type Response = hyper::Response<Body>;

/// Gives any library's body the one type.
pub fn body<B>(body: B) -> Body
where
    B: hyper::body::Body<Data = Bytes, Error: Into<BoxError>> + Send + 'static,
{
    body.map_err(Into::into).boxed_unsync()
}

pub fn empty(status: StatusCode) -> Response {
    let mut response = Response::new(body(Empty::new()));
    *response.status_mut() = status;
    response
}

pub fn of_text(content_type: &'static str, text: String) -> Response {
    let mut response = Response::new(body(Full::new(Bytes::from(text))));
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(content_type));
    response
}

/// An answer that only says its status, such as `404 Not Found`.
pub fn of_status(status: StatusCode) -> Response {
    let mut response = of_text("text/plain", format!("{status}\n"));
    *response.status_mut() = status;
    response
}

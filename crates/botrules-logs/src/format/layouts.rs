//! The formats whose values have names: keys of JSON, or headings of columns.

/// One such format.
pub(super) struct Layout {
    pub name: &'static str,
    /// The keys by which it is known: of each group between commas, a line has at least one.
    pub marks: &'static str,
    /// Its keys, written as for [`LogFields`](super::LogFields).
    pub fields: &'static str,
    pub encoding: Encoding,
    /// What makes a line no request.
    pub exceptions: &'static [(&'static str, Condition)],
}

/// What a format does to its values.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    Plain,
    /// Each is percent-encoded once more.
    Percent,
    /// A space in a header is written as `+`.
    Plus,
}

/// Something that may hold for a key.
#[derive(Clone, Copy, Debug)]
pub(super) enum Condition {
    IsMissing,
    Is(&'static str),
    /// The key is there, and has none of these values.
    IsNoneOf(&'static [&'static str]),
}

use Condition::{Is, IsMissing, IsNoneOf};

pub(super) const CLOUDFRONT: &str = "CloudFront";
pub(super) const IIS: &str = "IIS";

const PLAIN: Layout =
    Layout { name: "", marks: "", fields: "", encoding: Encoding::Plain, exceptions: &[] };

const W3C_FIELDS: &str = "url=cs-uri, path=cs-uri-stem, query=cs-uri-query, \
    host=x-host-header|cs-host|cs(Host), client=c-ip, \
    forwarded=x-forwarded-for|cs(X-Forwarded-For), date=date, time=timestamp(ms)|timestamp|time, \
    status=sc-status, bytes=sc-bytes, referrer=cs(Referer), agent=cs(User-Agent)";

/// In the order in which they are tried. Where a format has both the peer and a client that it took
/// from `X-Forwarded-For`, the peer counts, since anyone can send that header.
pub(super) const LAYOUTS: &[Layout] = &[
    Layout {
        name: "Caddy",
        // Its error log names the request too, and has no size.
        marks: "request.uri, size",
        fields: "url=request.uri, host=request.host, \
            client=request.remote_ip|request.remote_addr|request.client_ip, \
            forwarded=request.headers.X-Forwarded-For|request.client_ip, time=ts, status=status, \
            bytes=size, referrer=request.headers.Referer, agent=request.headers.User-Agent",
        ..PLAIN
    },
    Layout {
        name: "Cloudflare",
        marks: "ClientRequestURI|ClientRequestPath",
        fields: "url=ClientRequestURI|ClientRequestPath, host=ClientRequestHost, client=ClientIP, \
            time=EdgeStartTimestamp|EdgeEndTimestamp, status=EdgeResponseStatus, \
            bytes=EdgeResponseBytes|EdgeResponseBodyBytes, referrer=ClientRequestReferer, \
            agent=ClientRequestUserAgent",
        // What a Worker fetches for a visitor has a line besides the visitor's.
        exceptions: &[
            ("WorkerSubrequest", Is("true")),
            ("ClientRequestSource", IsNoneOf(&["eyeball", "unknown"])),
            ("ParentRayID", IsNoneOf(&["00", "0"])),
        ],
        ..PLAIN
    },
    Layout {
        name: "Traefik",
        marks: "RequestPath, DownstreamStatus|ClientAddr|ClientHost|StartUTC",
        fields: "url=RequestPath, host=RequestHost|RequestAddr, client=ClientAddr|ClientHost, \
            forwarded=request_X-Forwarded-For|ClientHost, time=StartUTC|StartLocal|time, \
            status=DownstreamStatus, bytes=DownstreamContentSize, referrer=request_Referer, \
            agent=request_User-Agent",
        ..PLAIN
    },
    Layout {
        name: "Google Cloud",
        marks: "httpRequest.requestUrl",
        fields: "url=httpRequest.requestUrl, client=httpRequest.remoteIp, time=timestamp, \
            status=httpRequest.status, bytes=httpRequest.responseSize, \
            referrer=httpRequest.referer, agent=httpRequest.userAgent",
        ..PLAIN
    },
    Layout {
        name: "Front Door",
        marks: "properties.trackingReference|properties.httpStatusCode|properties.healthProbeId",
        fields: "url=properties.requestUri, host=properties.hostName, \
            client=properties.socketIp|properties.clientIp, forwarded=properties.clientIp, \
            time=time, status=properties.httpStatusCode, bytes=properties.responseBytes, \
            referrer=properties.referer, agent=properties.userAgent",
        exceptions: &[
            ("category", IsNoneOf(&["FrontDoorAccessLog", "AzureCdnAccessLog"])),
            ("properties.isReceivedFromClient", Is("false")),
        ],
        ..PLAIN
    },
    Layout {
        name: "Application Gateway",
        marks: "properties.instanceId, category|properties.httpStatus",
        fields: "url=properties.originalRequestUriWithArgs, path=properties.requestUri, \
            query=properties.requestQuery, host=properties.originalHost|properties.host, \
            client=properties.clientIP, time=timeStamp|time, status=properties.httpStatus, \
            bytes=properties.sentBytes, agent=properties.userAgent",
        exceptions: &[("category", IsNoneOf(&["ApplicationGatewayAccessLog"]))],
        ..PLAIN
    },
    Layout {
        name: "Vercel",
        marks: "proxy.path",
        fields: "url=proxy.path, host=proxy.host, client=proxy.clientIp, \
            time=proxy.timestamp|timestamp, status=proxy.statusCode|statusCode, \
            bytes=proxy.responseByteSize, referrer=proxy.referer, agent=proxy.userAgent, \
            id=requestId",
        // The output of a build, and a revalidation in the background.
        exceptions: &[("proxy.path", IsMissing), ("proxy.statusCode", Is("-1"))],
        ..PLAIN
    },
    Layout {
        name: "Fastly",
        marks: "url, response_status, fastly_server|fastly_is_edge|request_user_agent",
        fields: "url=url, host=host, client=client_ip, time=timestamp, status=response_status, \
            bytes=response_body_size, referrer=request_referer, agent=request_user_agent",
        // Another of its nodes passed the request on, and has logged it.
        exceptions: &[("fastly_is_edge", Is("false")), ("fastly_is_edge", Is("0"))],
        ..PLAIN
    },
    Layout {
        name: CLOUDFRONT,
        marks: "cs-uri-stem|cs-uri",
        fields: W3C_FIELDS,
        encoding: Encoding::Percent,
        ..PLAIN
    },
    // It has CloudFront's keys, and is told from it by the spaces between its columns.
    Layout { name: IIS, marks: "#Fields", fields: W3C_FIELDS, encoding: Encoding::Plus, ..PLAIN },
    Layout {
        name: "ECS",
        marks: "url.original|url.path, http.response.status_code",
        fields: "url=url.original, path=url.path, query=url.query, host=url.domain, \
            client=source.ip|source.address|client.ip, time=@timestamp, \
            status=http.response.status_code, bytes=http.response.body.bytes|http.response.bytes, \
            referrer=http.request.referrer, agent=user_agent.original",
        ..PLAIN
    },
    // nginx has no fixed keys. These are its variables' names, and what people put in their place.
    Layout {
        name: "JSON",
        marks: "request|request_uri|uri|url|path, status|status_code|response_status|code, \
            remote_addr|remote_ip|client_ip|remote|ip|http_user_agent|user_agent|time_iso8601|time_local",
        fields: "url=request_uri|request|url, path=uri|path, query=args|query_string|query|query_params|qs, \
            host=http_host|host|vhost|server_name, \
            client=remote_addr|remote_ip|client_ip|remote|ip, \
            forwarded=http_x_forwarded_for|x_forwarded_for|http_cf_connecting_ip|http_x_real_ip, \
            time=time_iso8601|time_local|msec|timestamp|@timestamp|time|ts, \
            status=status|status_code|response_status|code, \
            bytes=body_bytes_sent|bytes_sent|response_size|bytes|size, \
            referrer=http_referer|http_referrer|referer|referrer, \
            agent=http_user_agent|user_agent|agent",
        exceptions: &[("log_type", Is("functions")), ("log_type", Is("edge-functions"))],
        ..PLAIN
    },
    // These lines have no `proxy`. The first row of this name says what they are.
    Layout { name: "Vercel", marks: "deploymentId", ..PLAIN },
];

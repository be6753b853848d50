//! The flags for channels.

use botrules_watch::{Channel, ChannelSettings, ChannelType, Rank, Sites};

use crate::agents::named;
use crate::error::Error;
use crate::language::{say, word};
use crate::output;

#[derive(clap::Args)]
#[group(skip)]
#[command(next_help_heading = "Channels (others can read a command line, so prefer the variables)")]
pub struct Args {
    /// Post each alert as JSON to this URL (repeats)
    #[arg(long, value_name = "URL", env = "BOTRULES_WEBHOOK", hide_env_values = true)]
    webhook: Vec<String>,

    /// Sign those posts as Standard Webhooks with this key, which is `whsec_` and Base64
    #[arg(long, value_name = "KEY", env = "BOTRULES_WEBHOOK_SECRET", hide_env_values = true)]
    webhook_secret: Option<String>,

    /// An incoming webhook of Slack (repeats)
    #[arg(long, value_name = "URL", env = "BOTRULES_SLACK", hide_env_values = true)]
    slack: Vec<String>,

    /// A webhook of Discord (repeats)
    #[arg(long, value_name = "URL", env = "BOTRULES_DISCORD", hide_env_values = true)]
    discord: Vec<String>,

    /// A workflow's webhook of Microsoft Teams (repeats)
    #[arg(long, value_name = "URL", env = "BOTRULES_TEAMS", hide_env_values = true)]
    teams: Vec<String>,

    /// A topic of ntfy, such as https://ntfy.sh/TOPIC (repeats)
    #[arg(long, value_name = "URL", env = "BOTRULES_NTFY", hide_env_values = true)]
    ntfy: Vec<String>,

    /// Mail each alert to this address (repeats)
    #[arg(long, value_name = "ADDRESS", requires = "smtp")]
    email: Vec<String>,

    /// The mail server, such as smtp://USER:PASSWORD@mail.example.com
    #[arg(long, value_name = "URL", env = "BOTRULES_SMTP", hide_env_values = true)]
    smtp: Option<String>,

    /// The sender of that mail [default: the first recipient]
    #[arg(long, value_name = "ADDRESS", requires = "email")]
    email_from: Option<String>,

    /// Send these channels no alert of a lower rank
    #[arg(long, value_name = "RANK", default_value = "low", value_parser = named::<Rank>(), ignore_case = true)]
    least_rank: Rank,
}

impl Args {
    /// Adds the channels, which tell of every site. Each is named after its flag.
    pub fn add_to(&self, sites: &mut Sites) -> Result<(), Error> {
        let smtp = self.smtp.as_slice().iter().filter(|_| !self.email.is_empty());
        if self.smtp.is_some() && self.email.is_empty() {
            output::warning(word!("watch-cli.no-email"));
        }
        for (kind, flag, urls) in [
            (ChannelType::Webhook, "--webhook", self.webhook.clone()),
            (ChannelType::Slack, "--slack", self.slack.clone()),
            (ChannelType::Discord, "--discord", self.discord.clone()),
            (ChannelType::Teams, "--teams", self.teams.clone()),
            (ChannelType::Ntfy, "--ntfy", self.ntfy.clone()),
            (ChannelType::Email, "--email", smtp.cloned().collect()),
        ] {
            for (url, number) in urls.into_iter().zip(1..) {
                let name = if number == 1 { flag.to_owned() } else { format!("{flag} {number}") };
                // Containers and CI jobs pass a secret that is not set as an empty variable.
                if url.is_empty() {
                    output::warning(say!("watch-cli.empty-channel", name));
                    continue;
                }
                let (name, least_rank) = (Some(name), Some(self.least_rank));
                let mut settings =
                    ChannelSettings { name, kind, url, least_rank, ..Default::default() };
                match kind {
                    ChannelType::Webhook => {
                        settings.secret = self.webhook_secret.clone().filter(|it| !it.is_empty());
                    }
                    ChannelType::Email => {
                        (settings.from, settings.to) =
                            (self.email_from.clone(), self.email.clone());
                    }
                    _ => {}
                }
                let added = Channel::new(settings).and_then(|mut channel| {
                    channel.is_for_all = true;
                    sites.add_channel(channel)
                });
                added.map_err(botrules_watch::Error::Settings)?;
            }
        }
        Ok(())
    }
}
